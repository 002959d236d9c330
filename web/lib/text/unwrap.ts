// Takes off what wraps whole rows, so that it is not taken for cells.
import { CELLS_READ, isCell } from './cells.js';
import { slice, type Span, strip, trim, unquote } from './span.js';

const BULLET = /^(?:[-*+]|\/\/|\d+[.):])[ \t]+(?=\S)/;

export function unwrapRows(rows: Span[]): Span[] {
  return asPackedRows(rows) ?? withoutFrame(rows) ?? withoutListCommas(rows) ?? rows;
}

/** Rows of one word each, amid bullets, bars, quotes, commas or the plus signs that join strings. */
function asPackedRows(rows: Span[]): Span[] | undefined {
  const bullets = rows.map((row) => BULLET.exec(trim(row).text)?.[0].length ?? 0);
  const hasBullets = !bullets.includes(0);
  const words = rows.map((row, index) => {
    const content = slice(trim(row), hasBullets ? bullets[index] : 0);
    const word = unquote(strip(content, content.text.includes('"') ? ' \t,;|+' : ' \t,;|'));
    return word.text.endsWith('\\n') ? slice(word, 0, -2) : word;
  });
  if (!words.every(({ text }) => /^[^\s,;|]+$/.test(text))) return undefined;
  if (!words.every(isCell)) return words;
  // Each could also be a long label beside empty cells, which is unlikely where all are alike and come first.
  const areAlike = words.every(({ text }) => text.length > 1 && text.length === words[0].text.length);
  const isBare = (word: Span, index: number) =>
    !/[,;]/.test(rows[index].text.slice(0, word.start - rows[index].start));
  return areAlike && !hasBullets && words.every(isBare) && words.some(({ text }) => /\D/.test(text))
    ? words
    : undefined;
}

/** A bar at each end, and none between the cells. */
function withoutFrame(rows: Span[]): Span[] | undefined {
  const contents = rows.map(trim);
  return contents.every(({ text }) => /^\|[^|]+\|$/.test(text)) &&
    contents.some(({ text }) => /[^\s|] +[^\s|]/.test(text))
    ? contents.map((content) => slice(content, 1, -1))
    : undefined;
}

/** Rows copied from the middle of an array have a comma after all but the last. */
function withoutListCommas(rows: Span[]): Span[] | undefined {
  const cellCount = ({ text }: Span) => text.split(',', CELLS_READ).length;
  const last = rows[rows.length - 1];
  const width = cellCount(last);
  const isListed = (row: Span) =>
    row === last || (row.text.trimEnd().endsWith(',') && cellCount(row) === width + 1);
  const hasEmptyCells = ({ text }: Span) => /(?:^|,) ?,/.test(text.trim());
  if (!rows.every(isListed) || rows.some(hasEmptyCells)) return undefined;
  return rows.map((row) => (row === last ? row : slice(trim(row), 0, -1)));
}
