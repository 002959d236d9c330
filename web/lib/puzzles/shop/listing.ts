import { drive, engineInTurn, limitsOf, progressPace } from '../../engine/drive.js';
import type { ShopStateSpace } from '../../engine/generated/engine.js';
import { type Engine, hasAborted, releaseIfLarge, unlessOutOfMemory } from '../../engine/load.js';
import type { Stats, StopCause } from '../../model/common-types.js';
import type { ShopPlan } from '../../model/shop/types.js';
import type { Options } from '../../model/types.js';
import { withShop } from './spec.js';

/** How much of a shop's position graph to list. */
export interface Extent {
  /** How far from the start; by default, all the way. */
  depth?: number;
  /** Further positions from which the listing starts. */
  alsoFrom?: readonly ShopPlan[];
  withEdges?: boolean;
}

/** A listing that has ended. It holds the engine's memory until it is closed. */
export interface Listing {
  engine: Engine;
  /** Absent if the engine ran out of memory before anything could be read. */
  space?: ShopStateSpace;
  stoppedBy?: StopCause;
  stats: Stats;
  close(): void;
}

export async function listPositions(plan: ShopPlan, extent: Extent, options: Options): Promise<Listing> {
  const engine = await engineInTurn();
  const limits = limitsOf(options);
  const { depth = -1, alsoFrom = [], withEdges = false } = extent;
  const space = unlessOutOfMemory(engine, () => {
    const made = withShop(engine, plan, (shop) => new engine.ShopStateSpace(shop, depth, withEdges));
    for (const other of alsoFrom) withShop(engine, other, (shop) => made.alsoStartFrom(shop));
    return made;
  });
  const close = (): void => {
    if (space && !hasAborted(engine) && !space.isDeleted()) space.delete();
    releaseIfLarge(engine);
  };

  let [positions, peakBytes] = [0, 0];
  const count = (): void => {
    if (space && !hasAborted(engine)) [positions, peakBytes] = [space.positions(), space.peakBytes()];
  };
  const isDue = progressPace();
  const afterSlice = (): void => {
    count();
    if (isDue()) options.onProgress?.({ positions, lowerBound: 0 });
  };
  try {
    const stoppedBy = space ? await drive(engine, space, limits, afterSlice) : 'memory';
    count();
    const stats = { positions, milliseconds: performance.now() - limits.started, peakBytes };
    return hasAborted(engine)
      ? { engine, stoppedBy: 'memory', stats, close }
      : { engine, space, stoppedBy, stats, close };
  } catch (error) {
    close();
    throw error;
  }
}
