import { checkOptions } from '../checks/options.js';
import { unlessOutOfMemory } from '../engine/load.js';
import type { Analysis, PositionGraph } from '../model/shop/analysis-types.js';
import type { Options, Plan } from '../model/types.js';
import { graphOf } from '../puzzles/shop/graph.js';
import { labelsOf, rearranged } from '../puzzles/shop/spec.js';
import { listPositions } from '../puzzles/shop/listing.js';
import { readings } from '../text/read-plan.js';
import { writePlan } from '../text/write-plan.js';
import { planOf, shopOf } from './plan-of.js';

/** Counts every position that a shop can reach, and how far each is from the goal. */
export async function analyze(plan: string | Plan, options: Options = {}): Promise<Analysis> {
  checkOptions(options);
  const shop = shopOf(plan, options, 'analysed');
  const listed = await listPositions(shop, {}, options);
  const { engine, space, stoppedBy, stats } = listed;
  const { positions } = stats;
  const read = (): Analysis | undefined => {
    if (stoppedBy || !space) return undefined;
    const labels = labelsOf(shop.grid);
    const hardest = space.hardest();
    return {
      complete: true,
      positions,
      byDistance: space.fromGoal(),
      ...(hardest >= 0 && { hardest: writePlan(rearranged(shop, labels, space.cellsAt(hardest))) }),
      immovable: space
        .immovable()
        .map((piece) => labels[piece])
        .sort(),
      stats,
    };
  };
  try {
    const incomplete = { complete: false, positions, byDistance: [], immovable: [] };
    return unlessOutOfMemory(engine, read) ?? { ...incomplete, stoppedBy: stoppedBy ?? 'memory', stats };
  } finally {
    listed.close();
  }
}

/** Every position that a shop can reach, the steps between them, and their distances from the goal. Closing it frees its memory at once. */
export async function explore(plan: string | Plan, options: Options = {}): Promise<PositionGraph> {
  checkOptions(options);
  const shop = shopOf(plan, options, 'explored');
  const { as } = options;
  // A text is given the same reading as the shop's own text, if it has that reading.
  const read = (other: string | Plan): Plan =>
    (as && typeof other === 'string' && readings(other).find(({ reading }) => reading?.name === as)) ||
    planOf(other);
  return graphOf(shop, await listPositions(shop, { withEdges: true }, options), read);
}
