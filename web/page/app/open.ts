import { batch } from '@preact/signals';
import { open, type DocumentInit } from '../session/actions/opening.js';
import { choosePanel } from '../session/actions/panels.js';
import { narrow } from '../ui/media.js';
import { dismissRefusals } from '../ui/notices.js';
import { closeDialog } from './dialogs.js';
import { act } from './store.js';

/** Shows another plan, as one undo step. A phone switches to the panel that the plan needs next. */
export function openDocument(init: DocumentInit): void {
  const { fault } = init.drawing;
  const mode = fault && fault.in !== 'choice' ? 'edit' : (init.mode ?? (narrow.peek() ? 'play' : 'edit'));
  closeDialog();
  dismissRefusals();
  // A phone has the text's readings at the top of its panel.
  if (narrow.peek()) document.getElementById('panel')?.scrollTo(0, 0);
  batch(() => {
    act(open, { ...init, mode });
    if (narrow.peek()) act(choosePanel, undefined);
  });
}
