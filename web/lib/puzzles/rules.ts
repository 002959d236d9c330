import type { Engine } from '../engine/load.js';
import type { Solver } from '../engine/solver.js';
import type { Board, Plan, Route } from '../model/types.js';
import { clocksBoard } from './clocks/board.js';
import { clocksSolver } from './clocks/solver.js';
import { deliveryBoard } from './delivery/board.js';
import { deliverySolver } from './delivery/solver.js';
import { shopBoard } from './shop/board.js';
import { shopSolver } from './shop/solver.js';

/** The engine's side of a puzzle. Plans that reach it have passed `checkPlan`. */
interface PuzzleRules {
  openSolver(engine: Engine, plan: Plan): Solver<Route>;
  boardOf(engine: Engine, plan: Plan): Board;
}

const RULES: Record<Plan['kind'], PuzzleRules> = {
  shop: { openSolver: shopSolver, boardOf: shopBoard },
  delivery: { openSolver: deliverySolver, boardOf: deliveryBoard },
  clocks: { openSolver: clocksSolver, boardOf: clocksBoard },
};

export const rulesOf = ({ kind }: Pick<Plan, 'kind'>): PuzzleRules => RULES[kind];
