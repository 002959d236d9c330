import type { Grid, ShopPlan } from './types.js';

/** A grid under the rules of TopCoder's FurnitureRobbery. */
export function bareShop(grid: Grid): ShopPlan {
  return {
    kind: 'shop',
    grid,
    sofa: 'A',
    count: 'pushes',
    goal: 'top',
    horizontal: [],
    vertical: [],
    linked: [],
    gates: [],
  };
}
