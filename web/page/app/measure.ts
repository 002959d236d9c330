import { writePlan } from '../../lib/index.js';
import type { Step } from '../session/puzzle.js';
import { result } from './answer.js';
import { distanceOf, Distances, furtherOn, isExact, type Asking, type Distance } from './distances.js';
import { plan, puzzle, puzzleKey } from './drawing.js';
import type { AnyBoard } from './hand.js';

const SEARCH_MS = 2000;

let open: { key: string | undefined; distances: Distances } | undefined;

/** The present plan's. Its table is built on first use. */
export function distances(): Distances {
  closeStaleDistances();
  const hand = puzzle.peek()?.hand;
  const keyOf = (board: AnyBoard) => hand?.position?.keyOf(board) ?? writePlan(board.plan);
  open ??= { key: puzzleKey.peek(), distances: new Distances(hand?.openTable?.(plan.peek()), keyOf) };
  return open.distances;
}

export function closeStaleDistances(): void {
  if (open?.key === puzzleKey.peek()) return;
  open?.distances.close();
  open = undefined;
}

/** A position on a line of steps: what it cost to get there, and how far it is from the goal. */
export interface Waypoint {
  board: AnyBoard;
  cost: number;
  distance: Distance;
}

/** What the plan's own answer says of a position, which may spare a search. */
function impliedDistance(done: readonly Step[], cost: number): Distance | undefined {
  const answer = result.peek();
  if (!answer) return undefined;
  const whole = distanceOf(answer);
  const onRoute = JSON.stringify(whole.route?.slice(0, done.length)) === JSON.stringify(done);
  return furtherOn(onRoute ? whole : { atLeast: whole.atLeast, atMost: Infinity }, done.length, cost);
}

export async function measureAfter(
  start: AnyBoard,
  done: readonly Step[],
  asking: Omit<Asking, 'timeLimitMs'>,
): Promise<Waypoint> {
  const { board, cost } = start.check(done);
  const implied = impliedDistance(done, cost);
  if (implied && isExact(implied)) return { board, cost, distance: implied };
  if (implied) distances().learn(board, implied);
  const distance = await distances().measure(board, { ...asking, timeLimitMs: SEARCH_MS });
  asking.signal.throwIfAborted();
  return { board, cost, distance };
}

/** Whether the best total got worse between two waypoints. Undefined if the bounds cannot tell. */
export function lostGround(earlier: Waypoint, later: Waypoint): boolean | undefined {
  const spent = later.cost - earlier.cost;
  if (spent + later.distance.atLeast > earlier.distance.atMost) return true;
  return spent + later.distance.atMost <= earlier.distance.atLeast ? false : undefined;
}
