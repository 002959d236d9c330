import { MAX_TEXT_BYTES } from '../../lib/internal.js';
import { askToPersist } from '../app/browser.js';
import { showFailure } from '../app/failure.js';
import { loadTextInput, openText } from '../app/load-text-input.js';
import { isBinary } from '../session/drawing.js';
import { dismissRefusals, showNotice } from '../ui/notices.js';

/** A plan's text takes twice as many bytes in UTF-16. */
const LARGEST_PLAN_BYTES = 2 * MAX_TEXT_BYTES + 2;
/** Nearly a million lines of Rush Hour. A phone could not hold much more. */
const LARGEST_PACK_BYTES = 32 * 2 ** 20;
const TOO_LARGE = 'It is too large: a plan has at most 1 MB of text, and a pack 32 MB.';

/** Says whether the file was one of saved puzzles. */
async function loadedAsBackup(file: File): Promise<boolean> {
  const { isBackup, loadBackup } = await import('../storage/backup.js');
  if (!isBackup(await file.slice(0, 100).text())) return false;
  const { puzzleList } = await import('../app/puzzle-list.js');
  showNotice({ text: loadBackup(puzzleList, await file.text()) });
  askToPersist();
  return true;
}

export const isPicture = (file: File): boolean => file.type.startsWith('image/');

/** A file with no extension has no type, but the browser recognises a picture by its contents. */
const showsAsPicture = (file: File): Promise<boolean> =>
  createImageBitmap(file, { resizeWidth: 1, resizeHeight: 1 }).then(
    () => true,
    () => false,
  );

/** Whatever is wrong with the file, the plan on show stays. */
export async function openFile(file: File): Promise<void> {
  dismissRefusals();
  try {
    if (isPicture(file) || (await showsAsPicture(file)))
      return await (await import('../picture/state.js')).openPicture(file);
    if (await loadedAsBackup(file)) return;
    if (file.size > LARGEST_PACK_BYTES) throw new Error(TOO_LARGE);
    const { decodeText } = await import('./decode.js');
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (isBinary(text)) throw new Error('It is not a text file, nor a whole picture.');
    if (!text.trim()) throw new Error('It is empty.');
    if (file.size > LARGEST_PLAN_BYTES && !(await loadTextInput())?.holdsSeveralPlans(text))
      throw new Error(TOO_LARGE);
    openText(text);
  } catch (error) {
    showFailure(`${file.name} could not be opened.`, error, { refusal: true });
  }
}
