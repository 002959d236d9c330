import { effect, signal, untracked } from '@preact/signals';
import type { Progress, Result } from '../../lib/index.js';
import { AUTOMATIC_BUDGET, Searcher, type Budget } from '../workers/searcher.js';
import { messageOf } from '../session/words.js';
import { afterNextPaint } from '../ui/after-paint.js';
import { plan, puzzleKey } from './drawing.js';
import { readStored, writeStored } from './storage.js';

/** Always about the present plan: it is replaced in the same turn as the plan. */
export type Solving =
  | { phase: 'no-plan' }
  | { phase: 'searching'; progress?: Progress }
  | { phase: 'ended'; result: Result; provedBy?: 'layers' | 'bound' }
  | { phase: 'failed'; message: string }
  /** The page died during this search, so it waits to be asked. */
  | { phase: 'held' };

const MOST_MEMORY_MB = 2048;
const ASKED_TIME_MS = 60_000;

/** Holds the plan under search, from when the search is long enough to be what kills a page. */
const RUNNING_MARK = 'running-search';
const LONG_AFTER_MS = 500;

/** Most searches end within this time of their first report, and their passing figures would only flicker. */
const QUIET_MS = 400;

export const solving = signal<Solving>({ phase: 'no-plan' });

/** Whether the search has run long enough to be given a Stop button. */
export const searchIsLong = signal(false);

const searcher = new Searcher();
let memoryLimitMb = AUTOMATIC_BUDGET.memoryLimitMb;
let markTimer: ReturnType<typeof setTimeout> | undefined;
let marked = false;
let cancelStart: (() => void) | undefined;

function clearMark(): void {
  clearTimeout(markTimer);
  if (marked) writeStored(RUNNING_MARK, undefined);
  marked = false;
}

async function search(budget: Budget, progress?: Progress): Promise<void> {
  memoryLimitMb = budget.memoryLimitMb;
  solving.value = { phase: 'searching', progress };
  searchIsLong.value = progress !== undefined;
  markTimer = setTimeout(() => {
    searchIsLong.value = true;
    marked = writeStored(RUNNING_MARK, puzzleKey.peek());
  }, LONG_AFTER_MS);
  let quietUntil = progress && 0;
  try {
    const ending = await searcher.run(plan.peek(), budget, (latest) => {
      quietUntil ??= performance.now() + QUIET_MS;
      if (performance.now() >= quietUntil) solving.value = { phase: 'searching', progress: latest };
    });
    if (!ending) return;
    solving.value = { phase: 'ended', ...ending };
  } catch (error) {
    solving.value = { phase: 'failed', message: messageOf(error) };
  }
  clearMark();
}

export function startSolving(): void {
  let diedOn = readStored(RUNNING_MARK);
  marked = diedOn !== undefined;
  effect(() => {
    const key = puzzleKey.value;
    untracked(() => {
      cancelStart?.();
      searcher.drop();
      if (key !== undefined && key === diedOn) {
        solving.value = { phase: 'held' };
        return;
      }
      diedOn = undefined;
      clearMark();
      if (key === undefined) solving.value = { phase: 'no-plan' };
      else searchOnceDrawn();
    });
  });
}

/** On two cores, a search and the compiling that it sets off would hold up the drawing of a large plan. */
function searchOnceDrawn(): void {
  solving.value = { phase: 'searching' };
  searchIsLong.value = false;
  cancelStart = afterNextPaint(() => void search(AUTOMATIC_BUDGET));
}

export function stopSearch(): void {
  searcher.stop();
}

export function searchAgain(): void {
  void search(AUTOMATIC_BUDGET);
}

export function canKeepSearching(result: Result): boolean {
  return result.stoppedBy !== undefined && (result.stoppedBy !== 'memory' || memoryLimitMb < MOST_MEMORY_MB);
}

/** Goes on from where a limit stopped the search, with more time and, if that ran out, more memory. */
export function keepSearching(result: Result): void {
  if (!result.stoppedBy) return;
  const memory = result.stoppedBy === 'memory' ? memoryLimitMb * 2 : memoryLimitMb;
  void search(
    { timeLimitMs: ASKED_TIME_MS, memoryLimitMb: Math.min(Math.max(memory, 1024), MOST_MEMORY_MB) },
    {
      positions: result.stats.positions,
      lowerBound: result.lowerBound,
      best: result.status === 'feasible' ? result : undefined,
    },
  );
}
