import type { PuzzleRules } from '../../engine/solver.js';
import type { ShopBoard, ShopPlan, ShopRoute } from '../../model/shop/types.js';
import { boardOf } from './board.js';
import { openSolver } from './solver.js';

export const shopRules: PuzzleRules<ShopPlan, ShopRoute, ShopBoard> = { openSolver, boardOf };
