// If a search has killed the page, the reloaded page must not start the same search by itself.
import { effect } from '@preact/signals';
import { holdSearch } from '../session/actions/searching.js';
import { browser } from './browser.js';
import { act, puzzleKey, view } from './store.js';

/**
 * The key under which this tab notes the plan of a long search. A duplicated tab inherits the note, so the search also
 * holds a lock named after the plan. The browser releases that lock if the page dies.
 */
const RUNNING_MARK = 'running-search';

/** Only a page that is served securely has locks. */
const locks = navigator.locks as LockManager | undefined;

/** Returns a function that removes the mark. */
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

/** This must be called before the first search. */
export async function guardAgainstCrashes(): Promise<void> {
  if (await diedSearching(puzzleKey.peek())) act(holdSearch);
  // A page that is closed normally was not killed by its search.
  addEventListener('pagehide', () => browser.own.write(RUNNING_MARK, undefined));
  const length = view(({ search }) => search.phase === 'searching' && (search.long ? 'long' : 'short'));
  effect(() => {
    if (length.value === 'short') browser.own.write(RUNNING_MARK, undefined);
    return length.value === 'long' ? markAsRunning(puzzleKey.value ?? '') : undefined;
  });
}
