// The real browser, behind the interface that storage/ uses and that tests replace.
import { signal } from '@preact/signals';
import { Records } from '../storage/records.js';
import { WebStorage } from '../storage/web-storage.js';
import type { Browser } from '../storage/tab.js';
import { showNotice } from '../ui/notices.js';
import { database } from './database.js';

/** Whether the last changes to the list could be stored nowhere. */
export const isStorageFailing = signal(false);

function onStored(isSafe: boolean): void {
  if (!isSafe && !isStorageFailing.peek())
    showNotice({
      text: 'This browser’s storage is blocked or full, so your work is not being saved. Download it from the gallery.',
      problem: true,
      holds: () => isStorageFailing.value,
    });
  isStorageFailing.value = !isSafe;
}

const local = new WebStorage(() => localStorage);

export const browser: Browser = {
  records: new Records(database, local, onStored),
  local,
  own: new WebStorage(() => sessionStorage),
  address() {
    const { entry } = Object(history.state) as { entry?: unknown };
    return { entry: typeof entry === 'string' ? entry : undefined, hash: location.hash };
  },
  setAddress: (entry, hash) =>
    history.replaceState({ entry }, '', location.pathname + location.search + hash),
  now: Date.now,
  warn: (text) => showNotice({ text, problem: true, refusal: true }),
};

/** Asks the browser not to drop what is stored. Some browsers then prompt, so call it only when the user manages their list. */
export function askToPersist(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}
