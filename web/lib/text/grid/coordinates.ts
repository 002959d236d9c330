// Finds the rows and columns of a table that only number or pad the others.
import { isLabel } from '../../model/shop/labels.js';
import type { Span } from '../source/span.js';
import { isRuler } from './words.js';

export interface Trimmed {
  rows: Span[][];
  /** How sure it is that the cells that went were not meant as furniture or floor. */
  certainty: 'sure' | 'open' | 'unlikely';
}

const textsOf = (cells: Span[]) => cells.map(({ text }) => text);

/** The table without a header row, a footer row or an index column, if it seems to have any. */
export function withoutCoordinates(rows: Span[][], isSpreadsheet: boolean): Trimmed | undefined {
  if (rows.length < 3) return undefined;
  const isHeading = (row: Span[]) => isRuler(textsOf(row)) || isRuler(textsOf(row.slice(1)));
  for (const [top, bottom] of [
    [1, 1],
    [1, 0],
    [0, 1],
    [0, 0],
  ]) {
    const headings = [...rows.slice(0, top), ...rows.slice(rows.length - bottom)];
    const body = rows.slice(top, rows.length - bottom);
    if (body.length < 2 || !headings.every(isHeading)) continue;
    const index = body.map(([first]) => first.text.replace(/[.:)]$/, ''));
    for (const hasIndex of isRuler(index) ? [true, false] : [false]) {
      const inner = hasIndex ? body.map((row) => row.slice(1)) : body;
      const rulers = headings.map((row) =>
        textsOf(hasIndex && row.length > inner[0].length ? row.slice(1) : row),
      );
      if (inner[0].length < 2 || !rulers.every((ruler) => ruler.length === inner[0].length && isRuler(ruler)))
        continue;
      const trimmed = weigh(inner, hasIndex ? [...rulers, index] : rulers, isSpreadsheet);
      if (trimmed) return trimmed;
    }
  }
  return undefined;
}

/** Rulers are told from furniture by being of another kind than the cells, or by coming in pairs. */
function weigh(rows: Span[][], rulers: string[][], isSpreadsheet: boolean): Trimmed | undefined {
  if (rulers.length === 0) return undefined;
  const cells = textsOf(rows.flat()).filter((text) => isLabel(text));
  const kindOf = (text: string) =>
    /^\d+$/.test(text) ? 'number' : text.length > 1 ? 'name' : /[a-z]/.test(text) ? 'lower' : 'upper';
  const kinds = new Set(cells.map(kindOf));
  const standsOut = ([first]: string[]) => !kinds.has(kindOf(first));
  const isLong = rulers.every((ruler) => ruler.length > 2);
  const areRulers = rulers.every(standsOut)
    ? isLong || isSpreadsheet
    : rulers.length > 1 && isLong && (isSpreadsheet || rulers.some(standsOut));
  if (areRulers) return { rows, certainty: isSpreadsheet ? 'sure' : 'open' };
  const reusesLetters = isLong && isSpreadsheet && cells.some((cell) => rulers[0].includes(cell));
  return reusesLetters ? { rows, certainty: 'unlikely' } : undefined;
}

/** The table without the empty cells round it, where floor is written another way. */
export function withoutEmptyEdges(rows: Span[][]): Trimmed | undefined {
  const isFilled = ({ text }: Span) => text !== '';
  const filled = rows.filter((row) => row.some(isFilled));
  const texts = textsOf(rows.flat());
  const floor = texts.some((text) => /^[A-Z]+$/i.test(text)) ? /^[._]$/ : /^(?:[._]|0+)$/;
  if (!texts.some((text) => floor.test(text))) return undefined;
  const left = Math.min(...filled.map((row) => row.findIndex(isFilled)));
  const right = Math.max(...filled.map((row) => row.findLastIndex(isFilled)));
  const inner = rows.slice(rows.indexOf(filled[0]), rows.indexOf(filled[filled.length - 1]) + 1);
  if (left === 0 && inner.length === rows.length && rows.every((row) => row.length <= right + 1))
    return undefined;
  const trimmed = inner.map((row) => row.slice(left, right + 1));
  if (trimmed.some((row) => row.length === 0)) return undefined;
  return { rows: trimmed, certainty: trimmed.every((row) => row.every(isFilled)) ? 'sure' : 'open' };
}
