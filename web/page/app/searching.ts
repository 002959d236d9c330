// Runs the search that the session asks for, in a worker.
import { effect, untracked } from '@preact/signals';
import { searchEnded, searchFailed, searchGrewLong, searchProgressed } from '../session/actions/searching.js';
import type { SearchRequest } from '../session/session.js';
import { messageOf } from '../session/words.js';
import { afterNextPaint } from '../ui/after-paint.js';
import { Searcher } from '../workers/searcher.js';
import { loadRules } from './boards.js';
import { act, plan, puzzleKey, view } from './store.js';

/** After this time a search gets a Stop button, and may be large enough to kill the page. */
const LONG_AFTER_MS = 500;

/** Most searches end within this time of their first report, and their passing figures would only flicker. */
const QUIET_MS = 400;

const searcher = new Searcher();

/** Returns a function that cleans up after the search. */
function run(request: SearchRequest): () => void {
  const timer = setTimeout(() => act(searchGrewLong, request), LONG_AFTER_MS);
  const rulesLoaded = loadRules();

  let quietUntil = request.resumes ? 0 : undefined;
  searcher
    .run(plan.peek(), request.budget, (progress) => {
      quietUntil ??= performance.now() + QUIET_MS;
      if (performance.now() >= quietUntil) act(searchProgressed, request, progress);
    })
    .then(
      // An answer's steps can be shown only after the rules have loaded.
      (ending) => rulesLoaded.then(() => ending && act(searchEnded, request, ending)),
      (error: unknown) => act(searchFailed, request, messageOf(error)),
    );
  return () => clearTimeout(timer);
}

export function startSearching(): void {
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
    if (request.resumes) return untracked(() => run(request));
    searcher.drop();
    // On two cores, a search and the compilation that it triggers would delay the drawing of a large plan.
    let clearUp = afterNextPaint(() => (clearUp = run(request)));
    return () => clearUp();
  });
}

export function stopSearch(): void {
  searcher.stop();
}
