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
import { local } from './browser.js';
import { act, plan, puzzleKey, view } from './store.js';

/** Holds the plan under search, from when the search is long enough to be what kills a page. */
const RUNNING_MARK = 'running-search';
const LONG_AFTER_MS = 500;

/** Most searches end within this time of their first report, and their passing figures would only flicker. */
const QUIET_MS = 400;

const searcher = new Searcher();

/** Returns how to clear up after it. */
function run(request: SearchRequest): () => void {
  const key = puzzleKey.peek();
  let marked = false;
  const timer = setTimeout(() => {
    act(searchGrewLong, request);
    marked = local.write(RUNNING_MARK, key);
  }, LONG_AFTER_MS);

  let quietUntil = request.resumes ? 0 : undefined;
  searcher
    .run(plan.peek(), request.budget, (progress) => {
      quietUntil ??= performance.now() + QUIET_MS;
      if (performance.now() >= quietUntil) act(searchProgressed, request, progress);
    })
    .then(
      (ending) => ending && act(searchEnded, request, ending),
      (error: unknown) => act(searchFailed, request, messageOf(error)),
    );
  return () => {
    clearTimeout(timer);
    if (marked && local.read(RUNNING_MARK) === key) local.write(RUNNING_MARK, undefined);
  };
}

export function startSearching(): void {
  const diedOn = local.read(RUNNING_MARK);
  const held = diedOn !== undefined && diedOn === puzzleKey.peek();
  if (held) act(holdSearch);

  const wanted = view(({ search }) => (search.phase === 'searching' ? search.request : undefined));
  effect(() => {
    void puzzleKey.value;
    untracked(() => searcher.drop());
  });
  effect(() => {
    const request = wanted.value;
    if (!request) return undefined;
    if (diedOn !== undefined && local.read(RUNNING_MARK) === diedOn) local.write(RUNNING_MARK, undefined);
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
