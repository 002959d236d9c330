// The first step of reading: text becomes lines of plain characters.
import { checkText, GRID_LIMITS, MAX_PLAN_LINES } from '../../model/limits.js';
import { PlanError } from '../../model/plan-error.js';
import { characterFolder, foldText } from './fold.js';
import type { Span } from './span.js';

export interface TextLine extends Span {
  /** A blank line, or the like, comes before it. */
  afterGap: boolean;
  /** The lengths of the lines of spaces just above and below it, which may be rows where floor is a space. */
  blanks?: { above?: number; below?: number };
}

const LINE = /[^\n\r\v\f\x85\u2028\u2029]+/g;
const MAIL_QUOTING = /^\s*>[> ]*/;

export function partOfLine(
  { text, start, line, raw, afterGap }: TextLine,
  from: number,
  to?: number,
): TextLine {
  return { text: text.slice(from, to), start: start + from, line, raw, afterGap };
}

/** Removes lines, and hands their gaps on to the next. */
export function without(
  lines: TextLine[],
  isUnwanted: (line: TextLine, index: number) => boolean,
): TextLine[] {
  const kept: TextLine[] = [];
  let hasGap = false;
  lines.forEach((line, index) => {
    if (isUnwanted(line, index)) {
      hasGap ||= line.afterGap || line.text.trim() === '';
    } else {
      kept.push(hasGap ? { ...line, afterGap: true } : line);
      hasGap = false;
    }
  });
  return kept;
}

/** The lines that hold more than spaces. A line of tabs stays: it may be a spreadsheet's row. */
export function cleanLines(text: string, limit = { lines: MAX_PLAN_LINES, reason: GRID_LIMITS }): TextLine[] {
  checkText(text);
  const fold = characterFolder();
  // A file converted to Windows line ends twice has two carriage returns.
  const evenText = text.replace(/\r\r?\n/g, '\n');
  const lines: TextLine[] = [];
  let line = 1;
  let lastEnd = 0;
  let blank = { line: -1, length: 0 };
  for (const { 0: raw, index } of evenText.matchAll(LINE)) {
    line += index - lastEnd;
    lastEnd = index + raw.length;
    const folded = foldText(raw, fold);
    if (!/[^ >]/.test(folded)) {
      blank = { line, length: folded.length };
      const last = lines.at(-1);
      if (last?.line === line - 1) last.blanks = { ...last.blanks, below: blank.length };
      continue;
    }
    if (lines.length === limit.lines) {
      const message = `The text is past the limit of ${limit.lines} lines: ${limit.reason}.`;
      throw new PlanError('too-large', message, { line, column: 1 });
    }
    const start = MAIL_QUOTING.exec(folded)?.[0].length ?? 0;
    lines.push({
      text: folded.slice(start),
      start,
      line,
      raw,
      afterGap: line > (lines.at(-1)?.line ?? 0) + 1,
      ...(blank.line === line - 1 && { blanks: { above: blank.length } }),
    });
  }
  return lines;
}
