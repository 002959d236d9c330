// The real browser, as storage/ wants it.
import { Store } from '../storage/store.js';
import type { Browser } from '../storage/tab.js';
import { showNotice } from '../ui/notices.js';

let warned = false;

function warnOnce(): void {
  if (!warned)
    showNotice({
      text: 'This browser’s storage is blocked or full, so your drawing may not be kept. Copy the plan text to keep it.',
      problem: true,
    });
  warned = true;
}

export const local = new Store(() => localStorage, warnOnce);

export const browser: Browser = {
  local,
  own: new Store(() => sessionStorage, warnOnce),
  address() {
    const { entry } = Object(history.state) as { entry?: unknown };
    return { entry: typeof entry === 'string' ? entry : undefined, hash: location.hash };
  },
  setAddress: (entry, hash) =>
    history.replaceState({ entry }, '', location.pathname + location.search + hash),
  now: Date.now,
  warn: (text) => showNotice({ text, problem: true, refusal: true }),
};

/** Asks the browser not to drop what is stored. Some ask the user in turn, so it waits for an act of saving. */
export function askToPersist(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}
