import type { Progress } from '../../lib/index.js';
import { harmless } from './terminal.js';
import { counted, figure } from './words.js';

const CLEAR_LINE = '\r\x1b[K';

// Nothing is shown for this long, because the line would only flicker during a quick search.
const QUIET_MILLISECONDS = 250;

export const showsProgress = Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';

/** A line on a terminal's standard error that shows a search's progress, and is erased afterwards. */
export class ProgressLine {
  readonly #started = performance.now();
  #shown = false;

  /** `status` is shown first. By default it is the cost of the best route. */
  update({ positions, lowerBound, best }: Progress, status = best && `best ${figure(best.cost)}`): void {
    const elapsed = performance.now() - this.#started;
    if (!showsProgress || elapsed < QUIET_MILLISECONDS) return;
    const facts = [
      status,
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
