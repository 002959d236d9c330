import type { ShopPlan } from '../../../lib/index.js';
import { TILE_ORDERS, tileGoal, type TileOrder } from '../../../lib/internal.js';
import { isSame } from './edits.js';

export const ORDER_NAMES: Record<TileOrder, string> = {
  'blank-last': 'Blank last',
  'blank-first': 'Blank first',
  spiral: 'Spiral',
};

/** Which of the usual goals a board of tiles has, if any. */
export function tileOrderOf({ game, grid, goal }: ShopPlan): TileOrder | undefined {
  return game === 'tiles' ? TILE_ORDERS.find((order) => isSame(goal, tileGoal(grid, order))) : undefined;
}
