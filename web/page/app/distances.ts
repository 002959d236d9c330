import { type Plan, writePlan } from '../../lib/index.js';
import { Distances } from '../session/distances.js';
import { answerIn, type DistanceContext } from '../session/measure.js';
import type { AnyBoard, DistanceTable, Puzzle, Step } from '../session/puzzle.js';
import { Searcher } from '../workers/searcher.js';
import { plan, puzzle, puzzleKey, session } from './store.js';

let open: { key: string | undefined; distances: Distances } | undefined;

export function closeStaleDistances(): void {
  if (open?.key === puzzleKey.peek()) return;
  open?.distances.close();
  open = undefined;
}

/** Along the solver's route no table is needed, and a phone is spared the work. */
function whenFirstAsked(hand: Puzzle['hand'], start: Plan): DistanceTable<Plan, Step> {
  let table: DistanceTable<Plan, Step> | undefined;
  let closed = false;
  return {
    distances: async (boards) =>
      closed ? [] : ((await (table ??= hand.openTable?.(start))?.distances(boards)) ?? []),
    close() {
      closed = true;
      table?.close();
    },
  };
}

/** For the plan on show, whose board `start` is. */
export function distanceContextOf(start: AnyBoard, signal: AbortSignal): DistanceContext {
  closeStaleDistances();
  const hand = puzzle.peek()?.hand;
  const keyOf = (board: AnyBoard): string => hand?.position?.keyOf(board) ?? writePlan(board.plan);
  open ??= {
    key: puzzleKey.peek(),
    distances: new Distances(new Searcher(), hand && whenFirstAsked(hand, plan.peek()), keyOf),
  };
  return { start, distances: open.distances, answer: answerIn(session.peek()), signal };
}
