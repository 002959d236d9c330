import type { Plan } from '../../lib/index.js';

const MOST_CELLS_AT_ONCE = 200;

/** Such a shop takes as long to draw small as on the board, so its thumbnails come a frame after the board. */
export const isLarge = (plan: Plan): boolean =>
  plan.kind === 'shop' && plan.grid.length * plan.grid[0].length > MOST_CELLS_AT_ONCE;
