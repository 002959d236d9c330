// Finds the cells of a row, and how the rows of a grid separate them.
import { dsvFormat } from 'd3-dsv';
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import { isLabel } from '../../model/shop/labels.js';
import { counted } from '../../model/wording.js';
import {
  characters,
  errorAt,
  matches,
  placeOf,
  slice,
  type Span,
  split,
  trim,
  unquote,
} from '../source/span.js';
import { tidyCell } from '../tidy/cell.js';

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

function checkWidth(cells: Span[]): Span[] {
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

/** Refuses rows that are too many, too long or of different lengths. No row may be empty. */
export function checkRectangle(rows: Span[][]): Span[][] {
  if (rows.length > MAX_MAP_SIDE) throw gridTooLarge(placeOf(rows[MAX_MAP_SIDE][0]));
  const widths = rows.map((row) => checkWidth(row).length);
  const countOf = (width: number) => widths.filter((other) => other === width).length;
  // The grid is as wide as most rows. Of just two, the short one is the likelier slip.
  const width =
    rows.length === 2 ? Math.max(...widths) : widths.toSorted((a, b) => countOf(b) - countOf(a))[0];
  const index = widths.findIndex((other) => other !== width);
  if (index < 0) return rows;

  const row = rows[index];
  const gap = row.find(({ text }) => text !== text.trim());
  if (gap) throw errorAt(gap, 'bad-character', 'A space is no cell. Write floor as ".".');
  const last = row[row.length - 1];
  const message = `Row ${index + 1} has ${counted(row.length, 'cell')}, but the grid is ${width} wide.`;
  throw errorAt(row[width] ?? slice(last, last.text.length), 'ragged-row', message);
}
