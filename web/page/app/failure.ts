import { messageOf } from '../session/words.js';
import { showNotice } from '../ui/notices.js';

/** Says what failed, in a sentence, and then why. */
export function showFailure(what: string, error: unknown): void {
  showNotice({ text: `${what} ${messageOf(error)}`, problem: true });
}
