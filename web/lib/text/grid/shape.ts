// The shape of each line by itself, and the shape that the grid's lines share.
import { MAX_MAP_SIDE } from '../../model/limits.js';
import type { Line } from '../clean.js';
import type { Span } from '../span.js';
import { findSeparator, isCellLike, type Separator, splitCells } from './cells.js';
import { cellsOnOneLine } from './one-line.js';
import { bareRow } from './unwrap.js';
import { FLOOR_CELL, FLOOR_IN_ROW, hasWord } from './words.js';

export interface Shape {
  separator: Separator;
  cells: string[];
  /** Lines of one grid share it. Absent where the line cannot be a row. */
  key?: string;
}

/** What a cell counts for: a long title must not outweigh a small grid. */
const WEIGHTS = { withFloorOrPieces: 1, plain: 0.3, inWords: 0.01 };

export function shapesOf(lines: Line[]): Map<Line, Shape> {
  const common = findSeparator(lines);
  return new Map(lines.map((line) => [line, shapeOf(line, common)]));
}

/** A row of a table may be too empty to show its separator, so that of most lines is tried first. */
function shapeOf(line: Line, common: Separator): Shape {
  const row = bareRow(line);
  const ways: [Span, Separator][] = [[row, findSeparator([row])]];
  if (/[\t,;|]/.test(common) && line.text.includes(common)) ways.unshift([line, common]);
  const shapes = ways.map(([span, separator]) => ({
    separator,
    cells: splitCells(span, separator, MAX_MAP_SIDE + 1).map(({ text }) => text),
  }));
  const shape = shapes.find(({ cells }) => cells.length > 0 && cells.every(isCellLike));
  if (shape) return { ...shape, key: `${shape.separator}${shape.cells.length}` };
  const whole = cellsOnOneLine(line);
  return whole ? { separator: '', cells: whole, key: `line${whole.length}` } : shapes[0];
}

/** Lines that agree count for most, then those with many cells. Of equals, the last wins, as headings come first. */
export function commonestKey(shapes: Map<Line, Shape>): string | undefined {
  const tally = new Map<string, { lines: number; weight: number }>();
  for (const [line, { key, cells }] of shapes) {
    if (!key) continue;
    const isRowLike = cells.some((cell, index) => FLOOR_CELL.test(cell) || cell === cells[index + 1]);
    const weight =
      (cells.join('').length || 1) *
      (hasWord(line.text) && !FLOOR_IN_ROW.test(line.text)
        ? WEIGHTS.inWords
        : isRowLike
          ? WEIGHTS.withFloorOrPieces
          : WEIGHTS.plain);
    const sum = tally.get(key) ?? { lines: 0, weight: 0 };
    tally.set(key, { lines: sum.lines + 1, weight: sum.weight + weight });
  }
  const score = ({ lines, weight }: { lines: number; weight: number }) => lines * weight;
  return [...tally].sort(([, first], [, second]) => score(first) - score(second)).at(-1)?.[0];
}
