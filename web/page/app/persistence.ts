// Keeps the session in the browser, and follows the browser to links and through its history.
import { effect, untracked } from '@preact/signals';
import { followNoSpoilers } from '../session/actions/spoilers.js';
import { applyChange } from '../session/apply-change.js';
import { NO_SPOILERS, PREFIX } from '../storage/web-storage.js';
import { BrowserTab } from '../storage/tab.js';
import { dismissRefusals } from '../ui/notices.js';
import { browser } from './browser.js';
import { closeDialog } from './dialogs.js';
import { act, EXAMPLE, session } from './store.js';

const tab = new BrowserTab(browser, EXAMPLE);
let started = false;

async function arrive(): Promise<void> {
  dismissRefusals();
  const arrived = await tab.arrive(() => (started ? session.peek() : undefined));
  if (!arrived) return started ? undefined : arrive();
  closeDialog();
  // The search goes on if the puzzle is the same.
  act((now) => (started ? applyChange(now, { ...arrived, rules: now.rules, search: now.search }) : arrived));
  started = true;
}

export async function startPersistence(): Promise<void> {
  await tab.start();
  await arrive();
  addEventListener('popstate', () => void arrive());
  effect(() => {
    const now = session.value;
    if (!now.playing) untracked(() => tab.persist(now));
  });
  addEventListener('pagehide', () => tab.persist(session.peek()));
  addEventListener('storage', ({ key, newValue }) => {
    if (key === PREFIX + NO_SPOILERS) act(followNoSpoilers, newValue !== null);
    else if (key && newValue !== null) browser.records.hear(key.slice(PREFIX.length), newValue);
  });
  // A page that Back restores from the browser's cache has missed all storage events meanwhile.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    if (browser.local.read(NO_SPOILERS)) act(followNoSpoilers, true);
    void browser.records.load();
  });
}

/** Says whether the text was a link. The page may be served from any address, so only the part after `#` counts. */
export function followLink(text: string): boolean {
  const hash = /^\s*https?:\/\/[^\s#]+(#v\d+\.\S*)\s*$/.exec(text)?.[1];
  if (hash === undefined) return false;
  history.pushState(null, '', hash);
  void arrive();
  return true;
}
