// Measures how far the positions along a list of steps are from the goal. Under some counts a move can be continued for
// free, so a list is judged by the best way to finish its last move.
import {
  distanceSoFar,
  exactly,
  furtherOn,
  isExact,
  type DistanceOptions,
  type Distances,
} from './distances.js';
import type { AnyBoard, Step } from './puzzle.js';
import type { Distance, Session } from './session.js';
import { sharedSteps } from './pushes.js';

const SEARCH_MS = 2000;
export const BRIEF_SEARCH_MS = 300;

/** Each continuation of a move takes a call to the engine, and a roomy plan counted in moves has a thousand of them. */
const MOST_CONTINUATIONS = 48;
const MOST_SEARCHED_CONTINUATIONS = 6;

/** All that measuring needs, for one plan. */
export interface DistanceContext {
  start: AnyBoard;
  distances: Distances;
  /** The start's distance, by the plan's own search. */
  answer?: Distance;
  signal: AbortSignal;
}

/** The start's distance, by the plan's findings. */
export function answerIn({ doc: { findings } }: Session): Distance | undefined {
  return findings && (findings.impossible ? exactly(-1) : distanceSoFar(findings));
}

/** A position on a line of steps: what it cost to get there, and how far it is from the goal. */
interface MeasuredPosition {
  done: readonly Step[];
  board: AnyBoard;
  cost: number;
  distance: Distance;
}

/** Adds the cost that remains. `carryOn` is the free step that continues the last move, if the best route takes one. */
export interface Evaluation extends MeasuredPosition {
  remaining: Distance;
  carryOn?: Step;
}

/** What the plan's own answer says of a position, which may spare a search. */
function impliedBy(answer: Distance, done: readonly Step[], cost: number): Distance {
  const onRoute = answer.route && sharedSteps(done, answer.route) === done.length;
  return furtherOn(onRoute ? answer : { atLeast: answer.atLeast, atMost: Infinity }, done.length, cost);
}

export async function measureAfter(
  { start, distances, answer, signal }: DistanceContext,
  done: readonly Step[],
  onRoute?: DistanceOptions['onRoute'],
): Promise<MeasuredPosition> {
  const { board, cost } = start.check(done);
  const implied = answer && impliedBy(answer, done, cost);
  // At the start, a brief search would find no more than the plan's own search has.
  if (implied && (isExact(implied) || (done.length === 0 && implied.route)))
    return { done, board, cost, distance: implied };
  if (implied) distances.learn(board, implied);
  const distance = await distances.measure(board, { signal, onRoute, timeLimitMs: SEARCH_MS });
  signal.throwIfAborted();
  return { done, board, cost, distance };
}

/** Returns a function that gives the position after one more step, and the cost that this step adds. */
export function stepperAfter(
  start: AnyBoard,
  done: readonly Step[],
): (step: Step) => { board: AnyBoard; cost: number } {
  const last = done.slice(-1);
  const { board: before } = start.check(done.slice(0, -1));
  const paid = before.check(last).cost;
  return (step) => {
    const { board, cost } = before.check([...last, step]);
    return { board, cost: cost - paid };
  };
}

export async function evaluate(context: DistanceContext, here: MeasuredPosition): Promise<Evaluation> {
  const { start, distances, answer, signal } = context;
  const { done, board, cost, distance } = here;
  const last = done.at(-1);
  const atLeast = Math.max(0, distance.atLeast - 1, (answer?.atLeast ?? 0) - cost);
  if (!last || !('piece' in last) || atLeast >= distance.atMost) return { ...here, remaining: distance };

  const legal = board.legalSteps(last.piece);
  const after = stepperAfter(start, done);
  const free = legal
    .slice(0, MOST_CONTINUATIONS)
    .map((step) => ({ step, ...after(step) }))
    .filter((next) => next.cost === 0);
  const tabled = free.length > 0 ? await distances.lookUp(free.map((next) => next.board)) : [];

  let remaining = {
    atLeast: legal.length > MOST_CONTINUATIONS ? atLeast : distance.atLeast,
    atMost: distance.atMost,
  };
  let carryOn: Step | undefined;
  for (const [index, next] of free.entries()) {
    let found =
      tabled[index] ?? distances.learn(next.board, { atLeast, atMost: next.board.solved ? 0 : Infinity });
    if (!isExact(found) && free.length <= MOST_SEARCHED_CONTINUATIONS && remaining.atMost > atLeast) {
      found = await distances.search(next.board, { signal, timeLimitMs: BRIEF_SEARCH_MS });
    }
    if (found.atMost < remaining.atMost) carryOn = next.step;
    remaining = {
      atLeast: Math.min(remaining.atLeast, found.atLeast),
      atMost: Math.min(remaining.atMost, found.atMost),
    };
  }
  signal.throwIfAborted();
  return { ...here, remaining, carryOn };
}

export async function evaluateAfter(context: DistanceContext, done: readonly Step[]): Promise<Evaluation> {
  return evaluate(context, await measureAfter(context, done));
}

/** Whether the best total got worse between two places on a line. Undefined if the bounds cannot tell. */
export function lostGround(earlier: Evaluation, later: Evaluation): boolean | undefined {
  const spent = later.cost - earlier.cost;
  if (spent + later.remaining.atLeast > earlier.remaining.atMost) return true;
  return spent + later.remaining.atMost <= earlier.remaining.atLeast ? false : undefined;
}
