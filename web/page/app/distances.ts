import { computed } from '@preact/signals';
import { writePlan } from '../../lib/index.js';
import { Distances } from '../session/distances.js';
import { answerIn, type DistanceContext } from '../session/measure.js';
import type { AnyBoard } from '../session/puzzle.js';
import { Searcher } from '../workers/searcher.js';
import { plan, puzzle, puzzleKey, session } from './store.js';

/** Those of the plan on show. They start no worker until they are used. */
export const distances = computed(() => {
  void puzzleKey.value;
  const [start, hand] = [plan.peek(), puzzle.value?.hand];
  const keyOf = (board: AnyBoard): string => hand?.position?.keyOf(board) ?? writePlan(board.plan);
  return new Distances(new Searcher(), () => hand?.openTable?.(start), keyOf);
});

/** The context for the plan on show. `start` is that plan's board. */
export function distanceContextOf(start: AnyBoard, signal: AbortSignal): DistanceContext {
  return { start, distances: distances.peek(), answer: answerIn(session.peek()), signal };
}
