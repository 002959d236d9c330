// Takes off what wraps whole rows, so that it is not taken for cells.
import { CELLS_READ, isCell } from './cells.js';
import { isRuler } from './ruler.js';
import { slice, type Span, strip, trim, unquote } from '../span.js';

const BULLET = /^(?:[-*+]|\/\/|\d+[.):])[ \t]+(?=\S)/;

/** One line without what may wrap a packed row. */
export function bareRow(line: Span): Span {
  const word = bareWord(line, true);
  return /^[^\s,;|]{2,}$/.test(word.text) && (!isCell(word) || !/[,;|\t]/.test(line.text)) ? word : line;
}

export function unwrapRows(rows: Span[]): Span[] {
  return asPackedRows(rows) ?? withoutNumbering(rows) ?? withoutListCommas(rows) ?? rows;
}

function bareWord(row: Span, hasBullet: boolean): Span {
  const content = slice(trim(row), (hasBullet && BULLET.exec(trim(row).text)?.[0].length) || 0);
  const word = unquote(strip(content, content.text.includes('"') ? ' \t,;|+' : ' \t,;|'));
  return word.text.endsWith('\\n') ? slice(word, 0, -2) : word;
}

/** Rows of one word each, amid bullets, bars, quotes, commas or the plus signs that join strings. */
function asPackedRows(rows: Span[]): Span[] | undefined {
  const hasBullets = rows.every((row) => BULLET.test(trim(row).text));
  const words = rows.map((row) => bareWord(row, hasBullets));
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

/** Row numbers that a stop, a colon or a bracket sets off, or that stand before packed rows, and with them the names of the columns. */
function withoutNumbering(rows: Span[]): Span[] | undefined {
  const isColumnNames = ({ text }: Span) => isRuler([...text.slice(0, 200).replace(/\s/g, '')]);
  const contents = rows
    .map(trim)
    .filter((row, index) => index % (rows.length - 1) > 0 || !isColumnNames(row));
  const leads = contents.map(({ text }) => /^(\d\d?)(?:[.):]\s+|\s+(?=[^\s\d]\S{2,}$))/.exec(text));
  if (!isRuler(leads.map((lead) => lead?.[1] ?? ''))) return undefined;
  const inner = contents.map((content, index) => slice(content, leads[index]?.[0].length ?? 0));
  return inner.every(isCell) ? undefined : inner;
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
