// Runs the search that the session asks for, in a worker.
import { effect, untracked } from '@preact/signals';
import {
  holdSearch,
  searchEnded,
  searchFailed,
  searchGrewLong,
  searchProgressed,
} from '../session/actions/searching.js';
import { isLarge } from '../session/large-plans.js';
import type { SearchRequest } from '../session/session.js';
import { messageOf } from '../session/words.js';
import { afterNextPaint } from '../ui/after-paint.js';
import { Searcher } from '../workers/searcher.js';
import { loadRules } from './boards.js';
import { browser } from './browser.js';
import { act, plan, puzzleKey, view } from './store.js';

/**
 * This tab's note of the plan under search, from when the search is long enough to be what kills a page. A duplicate
 * of the tab inherits the note, so the search also holds a lock of the plan's name, which dies with its page.
 */
const RUNNING_MARK = 'running-search';
const LONG_AFTER_MS = 500;

/** Most searches end within this time of their first report, and their passing figures would only flicker. */
const QUIET_MS = 400;

const searcher = new Searcher();

/** Only a page that is served securely has locks. */
const locks = navigator.locks as LockManager | undefined;

/** Returns how to take the mark away. */
function markAsRunning(key: string): () => void {
  let unlock = (): void => undefined;
  const unlocked = new Promise<void>((resolve) => (unlock = resolve));
  locks?.request(key, { mode: 'shared' }, () => unlocked).catch(() => undefined);
  browser.own.write(RUNNING_MARK, key);
  return () => {
    browser.own.write(RUNNING_MARK, undefined);
    unlock();
  };
}

async function diedSearching(key: string | undefined): Promise<boolean> {
  if (key === undefined || browser.own.read(RUNNING_MARK) !== key) return false;
  const { held = [] } = (await locks?.query().catch(() => undefined)) ?? {};
  return !held.some(({ name }) => name === key);
}

/** Returns how to clear up after it. */
function run(request: SearchRequest): () => void {
  let unmark: (() => void) | undefined;
  const timer = setTimeout(() => {
    act(searchGrewLong, request);
    unmark = markAsRunning(puzzleKey.peek() ?? '');
  }, LONG_AFTER_MS);
  const rulesLoaded = loadRules();

  let quietUntil = request.resumes ? 0 : undefined;
  searcher
    .run(plan.peek(), request.budget, (progress) => {
      quietUntil ??= performance.now() + QUIET_MS;
      if (performance.now() >= quietUntil) act(searchProgressed, request, progress);
    })
    .then(
      // An answer comes with its steps, and those need the rules.
      (ending) => rulesLoaded.then(() => ending && act(searchEnded, request, ending)),
      (error: unknown) => act(searchFailed, request, messageOf(error)),
    );
  return () => {
    clearTimeout(timer);
    unmark?.();
  };
}

export async function startSearching(): Promise<void> {
  if (await diedSearching(puzzleKey.peek())) act(holdSearch);
  // A page that leaves in good order was not killed by its search.
  addEventListener('pagehide', () => browser.own.write(RUNNING_MARK, undefined));

  // A kept route and a new bound may prove an answer before the search knows it.
  const isIdle = view(({ search }) => search.phase === 'idle');
  const wanted = view(({ search }) => (search.phase === 'searching' ? search.request : undefined));
  effect(() => {
    void [puzzleKey.value, isIdle.value];
    untracked(() => searcher.drop());
  });
  effect(() => {
    const request = wanted.value;
    if (!request) return undefined;
    browser.own.write(RUNNING_MARK, undefined);
    if (request.resumes) return untracked(() => run(request));
    searcher.drop();
    // On two cores, a search and the compiling that it sets off would hold up the drawing of a large plan.
    const start = (): void => void (clearUp = run(request));
    const startAfterThumbnails = (): void => void (clearUp = afterNextPaint(start));
    let clearUp = afterNextPaint(isLarge(plan.peek()) ? startAfterThumbnails : start);
    return () => clearUp();
  });
}

export function stopSearch(): void {
  searcher.stop();
}
