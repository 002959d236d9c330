import { effect } from '@preact/signals';
import { closeDialog } from '../app/dialogs.js';
import { drawing } from '../app/drawing.js';
import { openPlan } from '../app/open.js';

let stopWatching: (() => void) | undefined;

/** Once the drawing changes, a reload should bring that back, and not the link. */
function dropLinkOnChange(hash: string): void {
  const shown = drawing.peek();
  stopWatching = effect(() => {
    if (drawing.value === shown || location.hash !== hash) return;
    history.replaceState(null, '', location.pathname + location.search);
  });
}

/** Opens the plan that the address holds, if any. Called at start-up, before the first render, and on `hashchange`. */
export async function openLink(): Promise<void> {
  stopWatching?.();
  const { hash } = location;
  if (!hash) return;
  try {
    const { readLink } = await import('../storage/link.js');
    const { plan, steps, step, challenge } = await readLink(hash.slice(1));
    if (location.hash !== hash) return;
    closeDialog();
    openPlan(plan, {
      origin: 'link',
      steps,
      step,
      hide: challenge ? 'answer' : undefined,
      mode: challenge ? 'play' : undefined,
    });
  } finally {
    if (location.hash === hash) dropLinkOnChange(hash);
  }
}

/** Says whether the text was a link. The page may be served from any address, so only the part after `#` counts. */
export function followPastedLink(text: string): boolean {
  const hash = /^\s*https?:\/\/[^\s#]+(#v\d+\.\S*)\s*$/.exec(text)?.[1];
  if (hash) location.hash = hash;
  return hash !== undefined;
}
