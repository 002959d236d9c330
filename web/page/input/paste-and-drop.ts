import { signal } from '@preact/signals';
import { decodeText } from '../../lib/internal.js';
import { followPastedLink } from '../share/open-link.js';
import { closeDialog } from '../app/dialogs.js';
import { showFailure, showNotice } from '../ui/notices.js';
import { openText } from '../app/open.js';
import { TEXT_FIELDS } from './keys.js';

/** A plan's text may be 1 MB, which is twice as many bytes in UTF-16. */
const LARGEST_FILE_BYTES = 2 * 2 ** 20 + 2;

/** Whether a file is being held over the page. */
export const dropping = signal(false);

function receive(text: string): void {
  closeDialog();
  if (!followPastedLink(text)) openText(text, { mode: 'edit' });
}

export async function openFile(file: File): Promise<void> {
  if (file.size > LARGEST_FILE_BYTES) {
    showNotice({ text: `${file.name} is too large: a plan has at most 1 MB of text.`, problem: true });
    return;
  }
  try {
    receive(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    showFailure(`${file.name} could not be read.`, error);
  }
}

function holdsFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

export function listenForPlans(): void {
  addEventListener('paste', (event) => {
    if (event.target instanceof Element && event.target.matches(TEXT_FIELDS)) return;
    const text = event.clipboardData?.getData('text/plain');
    const file = event.clipboardData?.files[0];
    event.preventDefault();
    if (text?.trim()) receive(text);
    else if (file?.type.startsWith('image/'))
      showNotice({ text: 'That is a picture. Paste a plan as text.' });
    else if (file) void openFile(file);
  });
  addEventListener('dragover', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    dropping.value = true;
  });
  addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) dropping.value = false;
  });
  addEventListener('drop', (event) => {
    dropping.value = false;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  });
}
