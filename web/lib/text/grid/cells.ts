// Finds the cells of a row, and how the rows of a grid separate them.
import { dsvFormat } from 'd3-dsv';
import { findCells } from '../../model/grid.js';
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

/** What stands between cells. It is empty in a packed row, where each character is a cell. */
export type Separator = '' | ' ' | '\t' | ',' | ';' | '|';

/** One more than any grid has, so that an overlong row is noticed without reading all of it. */
export const CELLS_READ = MAX_MAP_SIDE * MAX_MAP_SIDE + 1;

const SYMBOL = /^(?:[@*$%&+~!<>^]|(?:[^\p{ASCII}\p{C}\p{P}\p{Z}\ufffd]\p{M}*){1,3})$/u;

export function isCell({ text }: Span): boolean {
  return tidyCell(text) !== undefined;
}

/** Whether the text is an emoji, or a cell in another script. `?` never is, because a lost character turns into it. */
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
  const [from, to] = [content.text.startsWith('|') ? 1 : 0, content.text.endsWith('|') ? -1 : undefined];
  const cells =
    separator === '|' ? split(slice(content, from, to), '|', limit) : parseCsv(content, separator, limit);
  return cells.map((cell) => trim(unquote(trim(cell))));
}

/** The fields of one line of CSV, each with its place. */
function parseCsv(row: Span, delimiter: string, limit: number): Span[] {
  // People pad fields to line them up. CSV forbids spaces after a closing quote, so they are moved past the delimiter.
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

/** Splits all the rows by the one separator that they share. */
export function splitAll(rows: Span[], separator = findSeparator(rows)): Span[][] {
  return rows.map((row) => {
    const cells = splitCells(row, separator);
    if (cells.length === 0) throw errorAt(row, 'ragged-row', 'This row is empty. Write floor as ".".');
    return cells;
  });
}

/** Returns the separator that at least half of the rows use, so that a faulty row is blamed and not the others. */
export function findSeparator(rows: Span[]): Separator {
  const contents = rows.map((row) => unquote(trim(row)).text);
  const filled = contents.filter((text) => text !== '');
  const isCommon = (mark: string) =>
    filled.length > 0 && filled.filter((text) => text.includes(mark)).length * 2 >= filled.length;

  const punctuation = (['|', ';', ','] as const).find(isCommon);
  if (punctuation) return punctuation;
  if (isCommon(' ') && !isCommon('\t')) return ' ';
  if (filled.some((text) => text.includes('\t'))) return '\t';

  // Tabs that stand only at the ends of rows are indents, unless each row holds a single cell.
  const indents = new Set(rows.map(({ text }) => text.length - text.trimStart().length));
  const holdsSingleCells = filled.every((text) => text.length === 1 || (indents.size > 1 && isLabel(text)));
  return holdsSingleCells && rows.every(({ text }) => text.includes('\t')) ? '\t' : '';
}

/** Refuses rows that are too many, too long or of different lengths. No row may be empty. */
export function checkRectangle(rows: Span[][]): Span[][] {
  if (rows.length > MAX_MAP_SIDE) throw gridTooLarge(placeOf(rows[MAX_MAP_SIDE][0]));
  const wide = rows.find((row) => row.length > MAX_MAP_SIDE);
  if (wide) throw gridTooLarge(placeOf(wide[MAX_MAP_SIDE]));
  const widths = rows.map((row) => row.length);
  const countOf = (width: number) => widths.filter((other) => other === width).length;
  // The grid is as wide as most of its rows. Of only two rows, the shorter more likely has the typo.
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

/** Returns the smallest rectangle that holds all the cells that are not empty. */
export function cropToFilled(rows: Span[][]): Span[][] {
  const filled = findCells(rows, ({ text }) => text !== '');
  if (filled.length === 0) return rows;
  const columns = filled.map(({ column }) => column);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  return rows
    .slice(filled[0].row, filled[filled.length - 1].row + 1)
    .map((row) => row.slice(left, right + 1));
}
