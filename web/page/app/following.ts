import { signal } from '@preact/signals';
import { choosePanel } from '../session/actions/panels.js';
import { browser } from './browser.js';
import { act, session } from './store.js';

const FOLLOWING = 'following';

/**
 * Whether the Route tab shows the next few moves, and not the list of steps. Other browser tabs adopt the choice when
 * they load.
 */
export const isFollowing = signal(browser.local.read(FOLLOWING) !== undefined);

export function setFollowing(on: boolean): void {
  isFollowing.value = on;
  browser.local.write(FOLLOWING, on ? 'true' : undefined);
}

/** A phone may close the app while the user is in their game. This returns them to the moves that they were copying. */
export function resumeFollowing(): void {
  const { doc, panel } = session.peek();
  if (isFollowing.peek() && !panel && doc.pushesDone > 0 && doc.variation?.by !== 'hand')
    act(choosePanel, 'route');
}
