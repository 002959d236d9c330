// The ways in for a plan: from the gallery and the like, and as text that was pasted, dropped or picked.
import { batch, signal } from '@preact/signals';
import { open, type NewWork } from '../session/actions/opening.js';
import { choosePanel } from '../session/actions/panels.js';
import { narrow } from '../ui/media.js';
import { dismissRefusals } from '../ui/notices.js';
import { closeDialog } from './dialogs.js';
import { showFailure } from './failure.js';
import { act } from './store.js';
import type * as Texts from './texts.js';

/** Shows another plan, as one undo step. On a phone it opens on the panel that it needs next. */
export function openWork(opening: NewWork): void {
  const { fault } = opening.drawing;
  const mode = fault && fault.in !== 'choice' ? 'edit' : (opening.mode ?? (narrow.peek() ? 'play' : 'edit'));
  closeDialog();
  dismissRefusals();
  // A phone has the text's readings at the top of its panel.
  if (narrow.peek()) document.getElementById('panel')?.scrollTo(0, 0);
  batch(() => {
    act(open, { ...opening, mode });
    if (narrow.peek()) act(choosePanel, undefined);
  });
}

/** All that reads plan text. A first look at the page does without it. */
export const texts = signal<typeof Texts | undefined>(undefined);

export async function loadTexts(): Promise<typeof Texts | undefined> {
  try {
    return (texts.value = await import('./texts.js'));
  } catch (error) {
    showFailure('The reader of plans could not be loaded.', error);
    return undefined;
  }
}

/** At once if they are loaded, and else in the order of asking. */
export function withTexts(use: (loaded: typeof Texts) => unknown): void {
  const loaded = texts.peek();
  if (loaded) use(loaded);
  else void loadTexts().then((module) => module && use(module));
}

/** Takes a link, a plan, several plans, or a list of moves. */
export function openText(text: string): void {
  withTexts(({ takeIn }) => takeIn(text));
}
