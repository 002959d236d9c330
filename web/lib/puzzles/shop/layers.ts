import type { ShopPlan } from '../../model/shop/types.js';
import type { Options } from '../../model/types.js';
import { type Extent, listPositions } from './listing.js';

export interface Layers {
  /** How many positions lie 0, 1, 2... from the start. At a limit, the layers that were counted whole. */
  layers: number[];
  complete: boolean;
}

/** Counts the positions up to `depth` from the start, as `analyze` counts them: mirror images are distinct. */
export async function countLayers(
  plan: ShopPlan,
  depth: number,
  options: Options = {},
  alsoFrom?: Extent['alsoFrom'],
): Promise<Layers> {
  if (depth < 0) return { layers: [], complete: true };
  const listed = await listPositions(plan, { depth, alsoFrom }, options);
  const layers = listed.space?.fromStart() ?? [];
  listed.close();
  return { layers, complete: !listed.stoppedBy };
}
