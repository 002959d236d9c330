import { using } from '../../engine/using.js';
import type { ShopPlan } from '../../model/shop/types.js';
import type { Options } from '../../model/types.js';
import { survey } from './atlas.js';

export interface Layers {
  /** How many positions lie 0, 1, 2... from the start. At a limit, the layers that were counted whole. */
  layers: number[];
  complete: boolean;
}

/** Counts the positions up to `depth` from the start, as `analyze` counts them: mirror images are distinct. */
export async function countLayers(plan: ShopPlan, depth: number, options: Options = {}): Promise<Layers> {
  if (depth < 0) return { layers: [], complete: true };
  const { atlas, stoppedBy } = await survey(plan, depth, options);
  return using(atlas, () => ({ layers: atlas.fromStart(), complete: !stoppedBy }));
}
