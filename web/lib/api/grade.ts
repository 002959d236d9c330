import { loadEngine } from '../engine/load.js';
import { limitsOf } from '../engine/options.js';
import type { StopCause } from '../model/common-types.js';
import type { DeliveryBoard } from '../model/delivery/types.js';
import type { Board, Options, Plan } from '../model/types.js';
import { surveyDelivery } from '../puzzles/delivery/survey.js';
import { writeMoves } from '../text/shop/move-list.js';
import { boardOf } from './open-board.js';
import { planOf } from './plan-of.js';
import { solveChecked } from './solve.js';

type Moves = Parameters<Board['check']>[0];
type Replay = ReturnType<Board['check']>;
type Step = Replay['steps'][number];

export interface Grade {
  /** Whether every move is legal, and the goal is met after the last. */
  solved: boolean;
  /** Of the moves before the first illegal one. */
  cost: number;
  illegal?: Replay['illegal'];
  /** The first move after which the optimum is out of reach. Moves that the count joins are judged as one. */
  losesGround?: { index: number; move: string };
  /** -1 for an impossible plan. Absent if a limit stopped its proof, which leaves `lowerBound`. */
  optimum?: number;
  lowerBound?: number;
  /** With this, nothing is known of where ground was lost. */
  stoppedBy?: StopCause;
}

/** Steps that the plan's count joins, with the position after them and the cost so far. */
interface Stage {
  index: number;
  steps: Step[];
  board: Board;
  cost: number;
}

/** Grades a move list against the optimum. The limits hold for all of its searches together. */
export async function gradeMoves(given: string | Plan, moves: Moves, options: Options = {}): Promise<Grade> {
  const { deadline } = limitsOf(options);
  const plan = planOf(given, options);
  const start = boardOf(await loadEngine(), plan);
  const { steps, cost, board, illegal } = start.check(moves);
  const replayed = { solved: board.solved && !illegal, cost, ...(illegal && { illegal }) };
  const inTime = () => ({ ...options, timeLimitMs: Math.max(0, deadline - performance.now()) });

  const whole = await distanceFrom(start, inTime());
  if (whole.stoppedBy) return { ...replayed, lowerBound: whole.atLeast, stoppedBy: whole.stoppedBy };
  const optimum = whole.atMost;
  if (optimum === Infinity) return { ...replayed, optimum: -1 };
  if (board.solved && cost === optimum) return { ...replayed, optimum };

  // The cost so far plus the distance left never falls, so the first stage where it is too high is found by halving.
  const stages = stagesOf(start, steps, optimum);
  let [low, high] = [0, stages.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const allowance = optimum - stages[middle].cost;
    const left = allowance < 0 ? undefined : await distanceFrom(stages[middle].board, inTime());
    if (!left || left.atLeast > allowance) high = middle;
    else if (left.atMost <= allowance) low = middle + 1;
    else return { ...replayed, optimum, stoppedBy: left.stoppedBy };
  }
  const lost = stages.at(low);
  return {
    ...replayed,
    optimum,
    ...(lost && { losesGround: { index: lost.index, move: spell(lost.steps) } }),
  };
}

/** Up to the first that costs more than `most`, since no later one can be the first to lose ground. */
function stagesOf(start: Board, steps: Step[], most: number): Stage[] {
  const stages: Stage[] = [];
  let [board, cost] = [start, 0];
  let previous: { before: Board; step: Step; cost: number } | undefined;
  for (const [index, step] of steps.entries()) {
    const alone = board.check([step]);
    const added = previous ? previous.before.check([previous.step, step]).cost - previous.cost : alone.cost;
    const isJoined = added < alone.cost;
    if (!isJoined && cost > most) break;
    previous = { before: board, step, cost: alone.cost };
    [board, cost] = [alone.board, cost + added];
    if (!isJoined) stages.push({ index, steps: [], board, cost });
    Object.assign(stages.at(-1)!, { board, cost }).steps.push(step);
  }
  return stages;
}

async function distanceFrom(
  board: Board,
  options: Options,
): Promise<{ atLeast: number; atMost: number; stoppedBy?: StopCause }> {
  const exactly = (distance: number) => ({ atLeast: distance, atMost: distance });
  if (board.solved) return exactly(0);
  // A map's plan does not say where the courier has got to.
  if (board.plan.kind === 'delivery') {
    const { minutes } = surveyDelivery(await loadEngine(), board.plan, (board as DeliveryBoard).courier);
    return exactly(minutes ?? Infinity);
  }
  const { lowerBound = Infinity, cost = Infinity, stoppedBy } = await solveChecked(board.plan, options);
  return { atLeast: lowerBound, atMost: cost, stoppedBy };
}

function spell(steps: Step[]): string {
  return steps
    .map((step) => ('piece' in step ? writeMoves([step]) : 'key' in step ? step.key : step.action))
    .join(' ');
}
