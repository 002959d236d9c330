import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed; other notices fade. */
  problem?: boolean;
  /**
   * The notice says that something did not open. It is removed when something else opens, or it would seem to be about
   * that.
   */
  refusal?: boolean;
  action?: { name: string; run(): void };
  /** The notice is shown only while this returns true. The function may read signals. */
  holds?: () => boolean;
}

const FADE_AFTER_MS = 4000;
const FADE_WITH_ACTION_AFTER_MS = 10_000;
const MOST_NOTICES = 3;

export const notices = signal<readonly Notice[]>([]);

export function showNotice(notice: Notice): void {
  const others = notices.peek().filter(({ text, problem }) => problem && text !== notice.text);
  notices.value = [...others, notice].slice(-MOST_NOTICES);
  if (notice.problem) return;
  setTimeout(() => dismissNotice(notice), notice.action ? FADE_WITH_ACTION_AFTER_MS : FADE_AFTER_MS);
}

export function dismissNotice(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function dismissRefusals(): void {
  notices.value = notices.peek().filter(({ refusal }) => !refusal);
}

/** Spoken by a screen reader, and not shown. */
export const announcement = signal('');
