import type { Progress } from '../../lib/index.js';
import { harmless } from './terminal.js';
import { counted, figure } from './words.js';

const CLEAR_LINE = '\r\x1b[K';

// Quicker searches would only make the line flicker.
const QUIET_MILLISECONDS = 250;

export const showsProgress = Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';

/** One line on a terminal's standard error that follows a search, and leaves nothing behind. */
export class ProgressLine {
  readonly #started = performance.now();
  #shown = false;

  /** `news` takes the place of the best route's cost. */
  update({ positions, lowerBound, best }: Progress, news = best && `best ${figure(best.cost)}`): void {
    const elapsed = performance.now() - this.#started;
    if (!showsProgress || elapsed < QUIET_MILLISECONDS) return;
    const facts = [
      news,
      lowerBound > 0 && `at least ${figure(lowerBound)}`,
      counted(positions, 'position', 'positions'),
      `${Math.floor(elapsed / 1000)} s`,
    ];
    const text = `Searching: ${facts.filter(Boolean).join(', ')} (Ctrl+C stops)`;
    // A line that wraps cannot be cleared.
    process.stderr.write(CLEAR_LINE + harmless(text).slice(0, (process.stderr.columns || 80) - 1));
    this.#shown = true;
  }

  clear(): void {
    if (this.#shown) process.stderr.write(CLEAR_LINE);
  }
}
