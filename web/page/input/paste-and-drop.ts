import { signal } from '@preact/signals';
import { loadTextInput, openText } from '../app/load-text-input.js';
import { TEXT_FIELDS } from '../ui/focus.js';
import { isPicture, openFile } from './open-file.js';

const ADDRESS = /^(https?|file):\S+$/;

/** Whether a file is being held over the page. */
export const dropping = signal(false);

function holdsFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

export function listenForPlans(): void {
  // The reader is fetched at the first sign of use, so that it is there when text comes.
  for (const sign of ['keydown', 'focusin', 'pointermove'])
    addEventListener(sign, () => void loadTextInput(), { once: true });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = event.clipboardData?.files[0];
    // Copied spreadsheet cells come with an image of them, and a copied picture may come with its name or address as
    // text.
    const meansPicture =
      file && isPicture(file) && ['', file.name].includes(text.trim().replace(ADDRESS, ''));
    if (!meansPicture && event.target instanceof Element && event.target.matches(TEXT_FIELDS)) return;
    event.preventDefault();
    if (!meansPicture && text.trim()) openText(text);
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
