import { limitsOf } from '../engine/drive.js';
import { type Engine, loadEngine } from '../engine/load.js';
import type { StopCause } from '../model/common-types.js';
import type { DeliveryBoard } from '../model/delivery/types.js';
import type { ShopStep } from '../model/shop/types.js';
import type { Board, Options, Plan } from '../model/types.js';
import { remainingRoute } from '../puzzles/delivery/remaining-route.js';
import { rulesOf } from '../puzzles/rules.js';
import { joinSteps } from '../puzzles/shop/board.js';
import { writeMoves } from '../text/move-list.js';
import { planOf } from './plan-of.js';
import { solveChecked } from './solve.js';

type Moves = Parameters<Board['check']>[0];
type Replay = ReturnType<Board['check']>;
type Step = Replay['steps'][number];

export interface Grade {
  /** Whether every move is legal, and the goal is met after the last. */
  solved: boolean;
  /** The cost of the moves before the first illegal one. */
  cost: number;
  illegal?: Replay['illegal'];
  /**
   * The first move after which the optimum is out of reach. Moves that cost 1 together are judged as one. The last move
   * is not a mistake if it is the first part of a best move.
   */
  losesGround?: { index: number; move: string };
  /** It is -1 for an impossible plan. If a limit stopped the proof, `lowerBound` is set instead. */
  optimum?: number;
  lowerBound?: number;
  /** The limit that stopped a search. It is then unknown whether a move lost ground. */
  stoppedBy?: StopCause;
}

export interface GradeOptions extends Options {
  /** The plan's optimum if it is already proven, or -1 if there is no route. Giving it saves one search. */
  optimum?: number;
}

/** Grades a move list against the optimum. The limits hold for all of its searches together. */
export async function gradeMoves(
  given: string | Plan,
  moves: Moves,
  options: GradeOptions = {},
): Promise<Grade> {
  const { deadline } = limitsOf(options);
  const plan = planOf(given, options);
  const engine = await loadEngine();
  const start = rulesOf(plan).boardOf(engine, plan);
  const { steps, cost, board, illegal } = start.check(moves);
  const replayed = { solved: board.solved && !illegal, cost, ...(illegal && { illegal }) };
  const inTime = () => ({ ...options, timeLimitMs: Math.max(0, deadline - performance.now()) });

  const known = options.optimum === -1 ? Infinity : options.optimum;
  const whole = known === undefined ? await distanceFrom(start, inTime()) : exactly(known);
  if (whole.stoppedBy) return { ...replayed, lowerBound: whole.atLeast, stoppedBy: whole.stoppedBy };
  const optimum = whole.atMost;
  if (optimum === Infinity) return { ...replayed, optimum: -1 };
  if (board.solved && cost === optimum) return { ...replayed, optimum };

  // The cost so far plus the distance left never falls, so a binary search finds the first move that makes it too high.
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
  const isOpen = low === ends.length - 1 && cost <= optimum;
  for (const end of isOpen ? freeContinuations(sound.board, steps.slice(sound.done)) : []) {
    const left = await distanceFrom(end, inTime());
    if (left.atMost <= optimum - cost) return { ...replayed, optimum };
    if (left.atLeast <= optimum - cost) return { ...replayed, optimum, stoppedBy: left.stoppedBy };
  }
  const losesGround = { index: sound.done, move: spell(steps.slice(sound.done, ends[low])) };
  return { ...replayed, optimum, losesGround };
}

/** How many of these legal steps are done when the goal is first met, and what they cost. */
export function findArrival(
  start: Board,
  steps: readonly Step[],
): { done: number; cost: number } | undefined {
  let [board, done] = [start, 0];
  while (!board.solved && done < steps.length) board = board.apply(steps[done++]);
  return board.solved ? { done, cost: start.check(steps.slice(0, done)).cost } : undefined;
}

/** The positions that can be reached from this board by continuing the last move at no further cost. */
function* freeContinuations(before: Board, move: Step[]): Generator<Board> {
  const last = move[move.length - 1];
  const { board, cost } = before.check(move);
  for (const step of 'piece' in last ? board.legalSteps(last.piece) : []) {
    const longer = before.check([...move, step]);
    if (longer.cost === cost) yield longer.board;
  }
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

interface Distance {
  atLeast: number;
  atMost: number;
  stoppedBy?: StopCause;
}

const exactly = (distance: number): Distance => ({ atLeast: distance, atMost: distance });

async function distanceFrom(board: Board, options: Options): Promise<Distance> {
  if (board.solved) return exactly(0);
  // A delivery's plan does not hold the courier's position.
  if (board.plan.kind === 'delivery') {
    const { minutes } = remainingRoute(await loadEngine(), board.plan, (board as DeliveryBoard).courier);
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
