import { writePlan } from '../../lib/index.js';
import { Distances } from '../session/distances.js';
import { answerIn, type DistanceContext } from '../session/measure.js';
import type { AnyBoard } from '../session/puzzle.js';
import { Searcher } from '../workers/searcher.js';
import { puzzle, puzzleKey, session } from './store.js';

let open: { key: string | undefined; distances: Distances } | undefined;

export function closeStaleDistances(): void {
  if (open?.key === puzzleKey.peek()) return;
  open?.distances.close();
  open = undefined;
}

/** The context for the plan on show. `start` is that plan's board. */
export function distanceContextOf(start: AnyBoard, signal: AbortSignal): DistanceContext {
  closeStaleDistances();
  const hand = puzzle.peek()?.hand;
  const keyOf = (board: AnyBoard): string => hand?.position?.keyOf(board) ?? writePlan(board.plan);
  open ??= {
    key: puzzleKey.peek(),
    distances: new Distances(new Searcher(), () => hand?.openTable?.(start.plan), keyOf),
  };
  return { start, distances: open.distances, answer: answerIn(session.peek()), signal };
}
