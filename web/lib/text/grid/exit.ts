// Finds the arrow or the K that marks the way out, beside a grid or above or below it.
import { without } from '../source/lines.js';
import { slice, type Span, trim } from '../source/span.js';
import type { Exit } from '../tidy/parsed-text.js';
import { findSeparator, splitCells } from './cells.js';

/** An arrow on the right may have a word after it, as in "==> exit". */
const SIGNS = {
  right: /(?:[-=]{0,4}(?<!<)>{1,3}|[→⇒➡▶►])(?: ?\p{L}{2,12})?$|(?<!K ?)K$/u,
  left: /^(?:<{1,3}(?! ?>)[-=]{0,4}|[←⇐⬅◀◄]|K(?! ?K))/,
};
const SIGN_ALONE = /^ *[KvV^↑↓⬆⬇▲▼] *$/;

/** Removes the sign of an exit from the lines, if there is exactly one. */
export function takeExit(lines: Span[]): { lines: Span[]; exit?: Exit } {
  const found = lines.length < 3 ? [] : lines.flatMap((_, index) => exitOn(lines, index));
  if (found.length !== 1) return { lines };
  const [{ index, rest, ...exit }] = found;
  return { lines: rest ? lines.with(index, rest) : without(lines, (_, at) => at === index), exit };
}

/** Returns the signs on one line. `rest` is the line without its sign, and is absent if the sign stands alone. */
function exitOn(lines: Span[], index: number): (Exit & { index: number; rest?: Span })[] {
  const line = lines[index];
  const content = trim(line);
  if (SIGN_ALONE.test(line.text)) {
    const [isAbove, isBelow] = [-1, 1].map((step) => {
      const width = widthOf(lines[index + step]);
      return width > 3 && width === widthOf(lines[index + 2 * step]);
    });
    return isAbove === isBelow ? [] : [{ side: isAbove ? 'bottom' : 'top', mark: content, index }];
  }
  const neighbours = [lines[index - 1], lines[index + 1]].filter(Boolean);
  return (['right', 'left'] as const).flatMap((side) => {
    const match = SIGNS[side].exec(content.text);
    if (!match || (match[0] === 'K' && neighbours.some(({ text }) => text.includes('K')))) return [];
    const mark = slice(content, match.index, match.index + match[0].length);
    // On the left, spaces keep the row in its columns. If the sign replaced the frame's bar, the bar is put back.
    const filler = (/^[^|]+\|$/.test(content.text) ? '|' : '').padStart(mark.text.length);
    const rest =
      side === 'right'
        ? slice(line, 0, mark.start - line.start)
        : { ...line, text: line.text.replace(mark.text, filler) };
    const fits = widthOf(rest) > 1 && neighbours.some((other) => widthOf(other) === widthOf(rest));
    // A K, or half of the domino "<>", is a cell unless it makes its row longer than the next.
    const isCell = !/[=-]/.test(mark.text) && neighbours.some((other) => fieldsOf(other) === fieldsOf(line));
    return fits && !isCell ? [{ side, mark, index, rest }] : [];
  });
}

/** Counts a row's cells, without the bars of a frame. */
function widthOf(line?: Span): number {
  if (!line) return 0;
  const row = line.text.split('|').length > 3 ? line : { ...line, text: line.text.replaceAll('|', ' ') };
  return splitCells(row, findSeparator([row])).length;
}

/** Counts a row's cells, with the empty ones at the ends of a spreadsheet's row. */
function fieldsOf(line: Span): number {
  const { length } = line.text.split(/[\t,;]/);
  return length > 1 ? length : widthOf(line);
}
