// The first step of reading: text becomes lines of plain characters.
import { checkText, GRID_LIMITS, MAX_PLAN_LINES } from '../../model/limits.js';
import { PlanError } from '../../model/plan-error.js';
import { normalise } from './normalise.js';
import type { Span } from './span.js';

/** A file that was converted to Windows line ends twice has two carriage returns before each line feed. */
export const LINE_BREAK = /\r\r?\n|[\n\r\v\f\x85\u2028\u2029]/;
const MAIL_QUOTING = /^\s*>[> ]*/;

/** Returns the lines that are not blank. A line of tabs is kept, because it may be a spreadsheet's empty row. */
export function cleanLines(text: string, limit = { lines: MAX_PLAN_LINES, reason: GRID_LIMITS }): Span[] {
  checkText(text);
  const lines: Span[] = [];
  let line = 0;
  let blank = { line: -1, length: 0 };
  for (const raw of text.split(LINE_BREAK)) {
    line++;
    if (raw === '') continue;
    const plain = normalise(raw);
    const last = lines.at(-1);
    if (!/[^ >]/.test(plain)) {
      blank = { line, length: plain.length };
      if (last?.blanks && last.line === line - 1) last.blanks.below = plain.length;
      continue;
    }
    if (lines.length === limit.lines) {
      const message = `The text is past the limit of ${limit.lines} lines: ${limit.reason}.`;
      throw new PlanError('too-large', message, { line, column: 1 });
    }
    const start = MAIL_QUOTING.exec(plain)?.[0].length ?? 0;
    const afterGap = line > (last?.line ?? 0) + 1;
    const blanks = { above: blank.line === line - 1 ? blank.length : 0, below: 0 };
    lines.push({ text: plain.slice(start), start, line, raw, afterGap, blanks });
  }
  return lines;
}

/** Removes lines. A gap before a removed line then comes before the next line that is kept. */
export function without(lines: Span[], isUnwanted: (line: Span, index: number) => boolean): Span[] {
  let hasGap = false;
  return lines.flatMap((line, index) => {
    const afterGap = hasGap || line.afterGap;
    const isKept = !isUnwanted(line, index);
    hasGap = !isKept && (afterGap || line.text.trim() === '');
    return isKept ? { ...line, afterGap } : [];
  });
}
