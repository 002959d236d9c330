// Whichever way the browser is asked to print, it prints a worksheet in place of the screen.
import { signal } from '@preact/signals';
import { render } from 'preact';
import { dialog } from '../app/dialogs.js';
import { hidden, session } from '../app/store.js';
import { levelsIn, usualRange } from './levels.js';
import { Worksheet, type WorksheetProps } from './Worksheet.js';

/** What the Print dialog has made ready, while it is open. */
export const prepared = signal<WorksheetProps | undefined>(undefined);

const paper = document.body.appendChild(document.createElement('div'));

addEventListener('beforeprint', () => {
  const sheet = prepared.peek() ?? { levels: levelsIn(usualRange()), withKey: hidden.peek() === 'nothing' };
  render(<Worksheet {...sheet} />, paper);
});

// A pack's answer key has to be worked out first.
addEventListener('keydown', (event) => {
  const isPrint = (event.ctrlKey || event.metaKey) && event.key === 'p';
  if (!isPrint || !session.peek().doc.pack || dialog.peek() === 'print') return;
  event.preventDefault();
  dialog.value = 'print';
});
