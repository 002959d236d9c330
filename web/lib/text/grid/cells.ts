// Finds the cells of a row, and how the rows of a grid separate them.
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import { isLabel } from '../../model/shop/labels.js';
import { dsvFormat } from '../libraries.js';
import { characters, errorAt, matches, placeOf, slice, type Span, split, trim, unquote } from '../span.js';
import { tidyCell } from './tidy-cell.js';

/** What stands between cells; nothing, where each character is one. */
export type Separator = '' | ' ' | '\t' | ',' | ';' | '|';

/** One more than any grid can have, so that a row too long is seen without being read whole. */
export const CELLS_READ = MAX_MAP_SIDE * MAX_MAP_SIDE + 1;

const SYMBOL = /^(?:[@*$%&+~!<>^]|(?:[^\p{ASCII}\p{C}\p{P}\p{Z}\ufffd]\p{M}*){1,3})$/u;

export function isCell({ text }: Span): boolean {
  return tidyCell(text) !== undefined;
}

/** A cell in any script, or an emoji. A question mark is never one: it is what a lost character becomes. */
export function isSymbol(text: string): boolean {
  return SYMBOL.test(text);
}

export function isCellLike(text: string): boolean {
  return tidyCell(text) !== undefined || isSymbol(text) || text === '-1';
}

export function splitCells(row: Span, separator: Separator, limit = CELLS_READ): Span[] {
  if (separator === '') return characters(unquote(trim(row)), limit);
  if (separator === ' ') return matches(unquote(trim(row)), /\S+/g, limit).map(unquote);
  const content = separator === '\t' ? row : unquote(trim(row));
  const cells =
    separator === '|' ? split(withinBars(content), separator, limit) : parseRecord(content, separator, limit);
  return cells.map((cell) => trim(unquote(trim(cell))));
}

function withinBars(row: Span): Span {
  return slice(row, row.text.startsWith('|') ? 1 : 0, row.text.endsWith('|') ? -1 : undefined);
}

/** The fields of one line of CSV, each with its place. */
function parseRecord(row: Span, delimiter: string, limit: number): Span[] {
  // People pad fields to line them up, which CSV allows only before a quote.
  const text = row.text
    .split(delimiter, limit)
    .join(delimiter)
    .replace(/"( {1,16})([,;\t])/g, '"$2$1');
  const [fields = ['']] = dsvFormat(delimiter).parseRows(text);
  let next = 0;
  return fields.map((field) => {
    const quotes = text[next] === '"' ? 1 : 0;
    const cell = { ...slice(row, next + quotes, next + quotes), text: field };
    next = text.indexOf(delimiter, next + field.length + quotes) + 1;
    return cell;
  });
}

/** The cells of each row, by the separator that they share. */
export function splitAlike(rows: Span[], separator = findSeparator(rows)): Span[][] {
  if (rows.length > MAX_MAP_SIDE) throw gridTooLarge(placeOf(trim(rows[MAX_MAP_SIDE])));
  return rows.map((row) => {
    const cells = splitCells(row, separator);
    if (cells.length === 0) throw errorAt(row, 'ragged-row', 'This row is empty. Write floor as ".".');
    return checkWidth(cells);
  });
}

export function checkWidth(cells: Span[]): Span[] {
  if (cells.length > MAX_MAP_SIDE) throw gridTooLarge(placeOf(cells[MAX_MAP_SIDE]));
  return cells;
}

/** The separator that at least half of the rows use, so that one faulty row is blamed and not the rest. */
export function findSeparator(rows: Span[]): Separator {
  const contents = rows.map((row) => unquote(trim(row)).text);
  const filled = contents.filter((text) => text !== '');
  const isCommon = (mark: string) =>
    filled.length > 0 && filled.filter((text) => text.includes(mark)).length * 2 >= filled.length;

  const punctuation = (['|', ';', ','] as const).find(isCommon);
  if (punctuation) return punctuation;
  if (isCommon(' ') && !isCommon('\t')) return ' ';
  if (filled.some((text) => text.includes('\t'))) return '\t';

  // Tabs at the ends alone are indents, unless each row holds a single cell in varying columns.
  const indents = new Set(rows.map(({ text }) => text.length - text.trimStart().length));
  const holdsSingleCells = filled.every((text) => text.length === 1 || (indents.size > 1 && isLabel(text)));
  return holdsSingleCells && rows.every(({ text }) => text.includes('\t')) ? '\t' : '';
}

/** The width that most rows have; of equals, that of the earliest. */
export function usualWidth(widths: number[]): number {
  const tally = new Map<number, number>();
  for (const width of widths) tally.set(width, (tally.get(width) ?? 0) + 1);
  return [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
