import { findCells } from '../../model/grid.js';
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import { counted } from '../../model/wording.js';
import { checkWidth, usualWidth } from './cells.js';
import { errorAt, placeOf, slice, type Span } from '../span.js';

/** A grid as it was written: its cells are found, but not yet understood. */
export interface Table {
  rows: Span[][];
  form: string;
  /** It came as one run of cells, which a dialect may fold into rows. */
  isFlat: boolean;
}

export function textsOf(rows: Span[][]): string[][] {
  return rows.map((row) => row.map(({ text }) => text));
}

/** Refuses rows that are too many, too long or of different lengths. No row may be empty. */
export function checkRectangle(rows: Span[][]): Span[][] {
  if (rows.length > MAX_MAP_SIDE) throw gridTooLarge(placeOf(rows[MAX_MAP_SIDE][0]));
  rows.forEach(checkWidth);
  const widths = rows.map((row) => row.length);
  // Of two rows, the short one is the likelier slip.
  const width = rows.length === 2 ? Math.max(...widths) : usualWidth(widths);
  const index = widths.findIndex((other) => other !== width);
  if (index < 0) return rows;

  const row = rows[index];
  const gap = row.find(({ text }) => /^\s$/.test(text));
  if (gap) throw errorAt(gap, 'bad-character', 'A space is no cell. Write floor as ".".');
  const last = row[row.length - 1];
  const message = `Row ${index + 1} has ${counted(row.length, 'cell')}, but the grid is ${width} wide.`;
  throw errorAt(row[width] ?? slice(last, last.text.length), 'ragged-row', message);
}

/** Drops the rows and columns of empty cells around a rectangle. */
export function withoutMargin(rows: Span[][]): Span[][] {
  const filled = findCells(rows, ({ text }) => text !== '');
  if (filled.length === 0) return rows;
  const columns = filled.map(({ column }) => column);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  return rows
    .slice(filled[0].row, filled[filled.length - 1].row + 1)
    .map((row) => row.slice(left, right + 1));
}
