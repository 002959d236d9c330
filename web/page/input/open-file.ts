import { MAX_TEXT_BYTES } from '../../lib/internal.js';
import { showFailure } from '../app/failure.js';
import { openText } from '../app/open.js';
import { isBinary } from '../session/drawing.js';
import { dismissRefusals, showNotice } from '../ui/notices.js';

/** A plan's text takes twice as many bytes in UTF-16. */
const LARGEST_PLAN_BYTES = 2 * MAX_TEXT_BYTES + 2;
/** More than any browser lets a page store. */
const LARGEST_BACKUP_BYTES = 32 * 2 ** 20;

/** Says whether the file was one of saved plans. */
async function loadedAsBackup(file: File): Promise<boolean> {
  const { isBackup, loadBackup, myPlans, plansChanged } = await import('../app/my-plans.js');
  if (file.size > LARGEST_BACKUP_BYTES || !isBackup(await file.slice(0, 100).text())) return false;
  showNotice(loadBackup(myPlans, await file.text()));
  plansChanged();
  return true;
}

export const isPicture = (file: File): boolean => file.type.startsWith('image/');

/** Whatever is wrong with the file, the plan on show stays. */
export async function openFile(file: File): Promise<void> {
  dismissRefusals();
  try {
    if (isPicture(file)) return await (await import('../screenshot/review.js')).openPicture(file);
    if (await loadedAsBackup(file)) return;
    if (file.size > LARGEST_PLAN_BYTES) throw new Error('It is too large: a plan has at most 1 MB of text.');
    const { decodeText } = await import('./decode.js');
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (isBinary(text)) throw new Error('It is not a text file.');
    if (!text.trim()) throw new Error('It is empty.');
    openText(text);
  } catch (error) {
    showFailure(`${file.name} could not be opened.`, error, { refusal: true });
  }
}
