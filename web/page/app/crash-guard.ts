// If a search has killed the page, the reloaded page must not start the same search by itself.
import { effect } from '@preact/signals';
import { holdSearch } from '../session/actions/searching.js';
import { browser } from './browser.js';
import { act, puzzleKey, view } from './store.js';

/**
 * This tab's note of the plan whose search has grown long. A duplicate of the tab inherits the note, so the search also
 * holds a lock of the plan's name, which dies with its page.
 */
const RUNNING_MARK = 'running-search';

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

/** Comes before the first search. */
export async function guardAgainstCrashes(): Promise<void> {
  if (await diedSearching(puzzleKey.peek())) act(holdSearch);
  // A page that leaves in good order was not killed by its search.
  addEventListener('pagehide', () => browser.own.write(RUNNING_MARK, undefined));
  const length = view(({ search }) => search.phase === 'searching' && (search.long ? 'long' : 'short'));
  effect(() => {
    if (length.value === 'short') browser.own.write(RUNNING_MARK, undefined);
    return length.value === 'long' ? markAsRunning(puzzleKey.value ?? '') : undefined;
  });
}
