// Finds the rows and columns of a table that only number or pad the others.
import { isLabel } from '../../model/shop/labels.js';
import { type Span, textsOf } from '../source/span.js';
import { cropToFilled } from './cells.js';
import { areCoordinates } from './words.js';

export interface Trimmed {
  rows: Span[][];
  /** How sure it is that the removed cells were not meant as furniture or floor. */
  certainty: 'sure' | 'unsure' | 'unlikely';
}

/** The table without a header row, a footer row or an index column, if it seems to have any. */
export function withoutCoordinates(rows: Span[][], isSpreadsheet: boolean): Trimmed | undefined {
  if (rows.length < 3) return undefined;
  const isHeading = (row: Span[]) => areCoordinates(textsOf(row)) || areCoordinates(textsOf(row.slice(1)));
  for (const ends of ['both', 'top', 'bottom', 'neither']) {
    const [top, bottom] = ['top', 'bottom'].map((end) => Number(ends === end || ends === 'both'));
    const headings = [...rows.slice(0, top), ...rows.slice(rows.length - bottom)];
    const body = rows.slice(top, rows.length - bottom);
    if (body.length < 2 || !headings.every(isHeading)) continue;
    const index = body.map(([first]) => first.text.replace(/[.:)]$/, ''));
    for (const hasIndex of areCoordinates(index) ? [true, false] : [false]) {
      const inner = hasIndex ? body.map((row) => row.slice(1)) : body;
      const axes = headings.map((row) =>
        textsOf(hasIndex && row.length > inner[0].length ? row.slice(1) : row),
      );
      if (
        inner[0].length < 2 ||
        !axes.every((axis) => axis.length === inner[0].length && areCoordinates(axis))
      )
        continue;
      const trimmed = withCertainty(inner, hasIndex ? [...axes, index] : axes, isSpreadsheet);
      if (trimmed) return trimmed;
    }
  }
  return undefined;
}

/** Coordinates differ from furniture by being of another kind than the cells, or by standing on two sides. */
function withCertainty(rows: Span[][], axes: string[][], isSpreadsheet: boolean): Trimmed | undefined {
  if (axes.length === 0) return undefined;
  const cells = textsOf(rows.flat()).filter((text) => isLabel(text));
  const kindOf = (text: string) =>
    /^\d+$/.test(text) ? 'number' : text.length > 1 ? 'name' : /[a-z]/.test(text) ? 'lower' : 'upper';
  const kinds = new Set(cells.map(kindOf));
  const standsOut = ([first]: string[]) => !kinds.has(kindOf(first));
  const isLong = axes.every((axis) => axis.length > 2);
  const areAxes = axes.every(standsOut)
    ? isLong || isSpreadsheet
    : axes.length > 1 && isLong && (isSpreadsheet || axes.some(standsOut));
  if (areAxes) return { rows, certainty: isSpreadsheet ? 'sure' : 'unsure' };
  const reusesLetters = isLong && isSpreadsheet && cells.some((cell) => axes[0].includes(cell));
  return reusesLetters ? { rows, certainty: 'unlikely' } : undefined;
}

/** Removes the empty cells around a spreadsheet's range, provided that floor is written in another way. */
export function withoutEmptyEdges(rows: Span[][]): Trimmed | undefined {
  const texts = textsOf(rows.flat());
  const floor = texts.some((text) => /^[A-Z]+$/i.test(text)) ? /^[._]$/ : /^(?:[._]|0+)$/;
  const cropped = texts.some((text) => floor.test(text)) ? cropToFilled(rows) : rows;
  if (cropped.flat().length === texts.length || cropped.some((row) => row.length === 0)) return undefined;
  return { rows: cropped, certainty: textsOf(cropped.flat()).includes('') ? 'unsure' : 'sure' };
}
