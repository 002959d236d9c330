import type { PuzzleRules } from '../../engine/solver.js';
import type { ClocksBoard, ClocksPlan, ClocksRoute } from '../../model/clocks/types.js';
import { boardOf } from './board.js';
import { openSolver } from './solver.js';

export const clocksRules: PuzzleRules<ClocksPlan, ClocksRoute, ClocksBoard> = { openSolver, boardOf };
