import type { Plan } from '../../lib/index.js';

const MOST_CELLS_AT_ONCE = 200;

/** A large shop's thumbnail takes as long to draw as its board, and shows little. */
export const isLarge = (plan: Plan): boolean =>
  plan.kind === 'shop' && plan.grid.length * plan.grid[0].length > MOST_CELLS_AT_ONCE;
