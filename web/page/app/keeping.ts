// Keeps the session in the browser, and follows the browser to links and through its history.
import { effect, untracked } from '@preact/signals';
import { undo } from '../session/actions/history.js';
import { followNoSpoilers } from '../session/actions/spoilers.js';
import type { Session } from '../session/session.js';
import { settle } from '../session/settle.js';
import { NO_SPOILERS, PREFIX } from '../storage/store.js';
import { Tab } from '../storage/tab.js';
import { dismissRefusals, showNotice } from '../ui/notices.js';
import { browser } from './browser.js';
import { closeDialog } from './dialogs.js';
import { act, EXAMPLE, session } from './store.js';

const tab = new Tab(browser, EXAMPLE);
let started = false;

/** A link that takes the place of the user's own drawing could look like its loss. */
function offerWayBack({ work, past }: Session): void {
  if (work.origin !== 'link' || !past.at(-1)?.listed) return;
  showNotice({
    text: 'Your own puzzle is kept in the gallery.',
    action: { name: 'Back to it', run: () => act(undo) },
    holds: () => session.value.past === past,
  });
}

async function arrive(): Promise<void> {
  dismissRefusals();
  const isNew = browser.address().entry === undefined;
  const arrived = await tab.arrive(() => (started ? session.peek() : undefined));
  if (!arrived) return started ? undefined : arrive();
  closeDialog();
  // The search goes on if the puzzle is the same.
  act((now) => (started ? settle(now, { ...arrived, rules: now.rules, search: now.search }) : arrived));
  started = true;
  if (isNew) offerWayBack(arrived);
}

export async function startKeeping(): Promise<void> {
  await tab.start();
  await arrive();
  addEventListener('popstate', () => void arrive());
  effect(() => {
    const now = session.value;
    if (!now.playing) untracked(() => tab.keep(now));
  });
  addEventListener('pagehide', () => tab.keep(session.peek()));
  addEventListener('storage', ({ key, newValue }) => {
    if (key === PREFIX + NO_SPOILERS) act(followNoSpoilers, newValue !== null);
    else if (key && newValue !== null) browser.records.hear(key.slice(PREFIX.length), newValue);
  });
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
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
