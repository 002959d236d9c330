import { type Engine, loadEngine } from '../engine/load.js';
import { limitsOf } from '../engine/options.js';
import type { StopCause } from '../model/common-types.js';
import type { DeliveryBoard } from '../model/delivery/types.js';
import type { ShopStep } from '../model/shop/types.js';
import type { Board, Options, Plan } from '../model/types.js';
import { surveyDelivery } from '../puzzles/delivery/survey.js';
import { joinSteps } from '../puzzles/shop/board.js';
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

/** Grades a move list against the optimum. The limits hold for all of its searches together. */
export async function gradeMoves(given: string | Plan, moves: Moves, options: Options = {}): Promise<Grade> {
  const { deadline } = limitsOf(options);
  const plan = planOf(given, options);
  const engine = await loadEngine();
  const start = boardOf(engine, plan);
  const { steps, cost, board, illegal } = start.check(moves);
  const replayed = { solved: board.solved && !illegal, cost, ...(illegal && { illegal }) };
  const inTime = () => ({ ...options, timeLimitMs: Math.max(0, deadline - performance.now()) });

  const whole = await distanceFrom(start, inTime());
  if (whole.stoppedBy) return { ...replayed, lowerBound: whole.atLeast, stoppedBy: whole.stoppedBy };
  const optimum = whole.atMost;
  if (optimum === Infinity) return { ...replayed, optimum: -1 };
  if (board.solved && cost === optimum) return { ...replayed, optimum };

  // The cost so far plus the distance left never falls, so the first move after which it is too high is found by halving.
  const ends = endsOfMoves(engine, plan, steps);
  let sound = { done: 0, board: start, cost: 0 };
  // Each move costs at least 1, so no later one can be the first to lose ground.
  let [low, high] = [0, Math.min(ends.length, optimum)];
  while (low < high) {
    const middle = (low + high) >> 1;
    const further = sound.board.check(steps.slice(sound.done, ends[middle]));
    const allowance = optimum - sound.cost - further.cost;
    const left = allowance < 0 ? undefined : await distanceFrom(further.board, inTime());
    if (!left || left.atLeast > allowance) high = middle;
    else if (left.atMost > allowance) return { ...replayed, optimum, stoppedBy: left.stoppedBy };
    else {
      sound = { done: ends[middle], board: further.board, cost: sound.cost + further.cost };
      low = middle + 1;
    }
  }
  if (low === ends.length) return { ...replayed, optimum };
  const losesGround = { index: sound.done, move: spell(steps.slice(sound.done, ends[low])) };
  return { ...replayed, optimum, losesGround };
}

/** How many steps are done at the end of each move, where a move is a run of steps that the plan's count joins. */
function endsOfMoves(engine: Engine, plan: Plan, steps: Step[]): number[] {
  if (plan.kind !== 'shop') return steps.map((_, index) => index + 1);
  const pushesAfterEach = (list: ShopStep[]): number[] => {
    let pushes = 0;
    return list.map(({ path }) => (pushes += path.length));
  };
  const written = steps as ShopStep[];
  const breaks = new Set(pushesAfterEach(joinSteps(engine, plan, written)));
  return pushesAfterEach(written).flatMap((pushes, index) => (breaks.has(pushes) ? [index + 1] : []));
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
