import type { PuzzleRules } from '../../engine/solver.js';
import type { DeliveryBoard, DeliveryPlan, DeliveryRoute } from '../../model/delivery/types.js';
import { boardOf } from './board.js';
import { openSolver } from './solver.js';

export const deliveryRules: PuzzleRules<DeliveryPlan, DeliveryRoute, DeliveryBoard> = { openSolver, boardOf };
