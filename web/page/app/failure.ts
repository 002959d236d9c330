import { messageOf } from '../session/words.js';
import { type Notice, showNotice } from '../ui/notices.js';

/** Says what failed, in a sentence, and then why. */
export function showFailure(what: string, error: unknown, more?: Partial<Notice>): void {
  showNotice({ text: `${what} ${messageOf(error)}`, problem: true, ...more });
}
