import { drive, engineInTurn, limitsOf, progressPace } from '../../engine/drive.js';
import { hasAborted, unlessOutOfMemory } from '../../engine/load.js';
import type { HardenOptions, Level } from '../../model/shop/analysis-types.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { levelLike } from './made-level.js';
import { withShop } from './spec.js';

/**
 * Searches for the hardest level that costs more than `toBeat`, until a limit stops it. Progress reports show `given`
 * until one is found.
 */
export async function findHarder(
  like: ShopPlan,
  { given, toBeat }: { given?: Level; toBeat: number },
  options: HardenOptions & { seed: number },
): Promise<Level | undefined> {
  const engine = await engineInTurn();
  const hardener = unlessOutOfMemory(engine, () =>
    withShop(engine, like, (shop) => new engine.ShopHardener(shop, options.seed)),
  );
  let hardest = given;
  if (!hardener) return hardest;

  const improve = (): boolean => {
    const cost = hardener.cost();
    if (cost <= toBeat) return false;
    hardest = levelLike(like, hardener.hardest());
    toBeat = cost;
    return true;
  };
  const isDue = progressPace();
  try {
    await drive(engine, hardener, limitsOf(options), () => {
      if (!improve() && !isDue()) return;
      options.onProgress?.({
        positions: hardener.positions(),
        lowerBound: 0,
        ...(hardest && { hardest: { ...hardest } }),
      });
    });
    if (!hasAborted(engine)) unlessOutOfMemory(engine, improve);
    return hardest;
  } finally {
    if (!hasAborted(engine)) hardener.delete();
  }
}
