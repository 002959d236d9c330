import { drive, progressPace } from '../../engine/drive.js';
import type { ShopAtlas } from '../../engine/generated/engine.js';
import { type Engine, loadEngine } from '../../engine/load.js';
import { limitsOf } from '../../engine/options.js';
import type { StopCause } from '../../model/common-types.js';
import type { Analysis, Grid, ShopPlan } from '../../model/shop/types.js';
import type { Options } from '../../model/types.js';
import { writePlan } from '../../text/write-plan.js';
import { labelsOf, rearranged, withShop } from './spec.js';

/** The distance to the goal from every position that a plan can reach. */
export interface Atlas {
  analysis: Analysis;
  /** -1 where there is no route; undefined if the atlas is incomplete or lacks the position. */
  distanceOf(grid: Grid): number | undefined;
  close(): void;
}

interface Survey {
  engine: Engine;
  atlas: ShopAtlas;
  stoppedBy?: StopCause;
  milliseconds: number;
}

/** Lists positions out to `depth` from the start, or all of them for -1. The caller deletes the atlas. */
export async function survey(plan: ShopPlan, depth: number, options: Options): Promise<Survey> {
  const limits = limitsOf(options);
  const engine = await loadEngine();
  const atlas = withShop(engine, plan, labelsOf(plan.grid), (shop) => new engine.ShopAtlas(shop, depth));
  const isDue = progressPace();
  try {
    const stoppedBy = await drive(engine, atlas, limits, () => {
      if (isDue()) options.onProgress?.({ positions: atlas.positions(), lowerBound: 0 });
    });
    return { engine, atlas, stoppedBy, milliseconds: performance.now() - limits.started };
  } catch (error) {
    atlas.delete();
    throw error;
  }
}

export async function openAtlas(plan: ShopPlan, options: Options = {}): Promise<Atlas> {
  const { engine, atlas, stoppedBy, milliseconds } = await survey(plan, -1, options);
  const labels = labelsOf(plan.grid);
  const hardest = atlas.hardestCells();
  const analysis: Analysis = {
    complete: !stoppedBy,
    positions: atlas.positions(),
    byDistance: stoppedBy ? [] : atlas.fromGoal(),
    ...(hardest.length > 0 && { hardest: writePlan(rearranged(plan, labels, hardest)) }),
    immovable: atlas
      .immovable()
      .map((piece) => labels[piece])
      .sort(),
    ...(stoppedBy && { stoppedBy }),
    stats: { positions: atlas.positions(), milliseconds, peakBytes: atlas.peakBytes() },
  };
  const close = (): void => {
    if (!atlas.isDeleted()) atlas.delete();
  };
  // An incomplete table answers nothing, so its memory is freed at once.
  if (stoppedBy) close();

  function distanceOf(grid: Grid): number | undefined {
    if (atlas.isDeleted()) return undefined;
    const distance = withShop(engine, { ...plan, grid }, labels, (shop) => atlas.distanceOf(shop));
    return distance < -1 ? undefined : distance;
  }
  return { analysis, distanceOf, close };
}
