import type { Cell, ShopPlan } from '../../../../lib/index.js';
import { CELL } from '../../../session/puzzle.js';
import { boundsOf, cellKey, plus, SHIFTS } from '../../../board/geometry.js';

/** Walls and the ways out grow with a large grid, so that they stay easy to see. */
export function scaleOf({ grid }: ShopPlan): number {
  return Math.max(1, Math.max(grid.length, grid[0].length) / 10);
}

export function translation({ row, column }: Cell): string {
  return `translate(${column * CELL} ${row * CELL})`;
}

export function middleOf(cells: readonly Cell[]): Cell {
  const sum = cells.reduce((total, cell) => plus(total, cell));
  return { row: sum.row / cells.length, column: sum.column / cells.length };
}

function nearestTo(target: Cell, cells: readonly Cell[]): Cell {
  const gap = ({ row, column }: Cell) => (row - target.row) ** 2 + (column - target.column) ** 2;
  return cells.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
}

/** Where a label goes, in cells: the middle of a rectangle, and else the cell nearest the middle. */
export function labelPlace(cells: readonly Cell[]): Cell {
  const middle = middleOf(cells);
  const inside = new Set(cells.map(cellKey));
  const around = [Math.floor, Math.ceil].flatMap((rounded) =>
    [Math.floor, Math.ceil].map((other) => ({ row: rounded(middle.row), column: other(middle.column) })),
  );
  const onGridLines = Number.isInteger(2 * middle.row) && Number.isInteger(2 * middle.column);
  return onGridLines && around.every((cell) => inside.has(cellKey(cell))) ? middle : nearestTo(middle, cells);
}

const USUAL_LABEL = 22;
/** This gives about 13 pixels on a phone, whatever the size of the grid. */
const LABEL_PER_CELL_OF_SIDE = 2.4;
const LETTER_WIDTH = 0.72;

/** A label grows with the grid, as far as its piece has room for it. */
export function labelSize(label: string, cells: readonly Cell[], side: number): number {
  const { rows, columns } = boundsOf(cells);
  const [across, down] = rows * columns === cells.length ? [columns, rows] : [1, 1];
  const room = Math.min((across * CELL - 14) / (LETTER_WIDTH * label.length), down * CELL - 8);
  return Math.min(Math.max(USUAL_LABEL, LABEL_PER_CELL_OF_SIDE * side), room);
}

/** The middle of the side with which a piece leads in a direction, in cells. */
export function leadingPlace(cells: readonly Cell[], direction: string): Cell {
  const shift = SHIFTS[direction];
  const reach = ({ row, column }: Cell) => row * shift.row + column * shift.column;
  const furthest = Math.max(...cells.map(reach));
  return labelPlace(cells.filter((cell) => reach(cell) === furthest));
}

/** The two cells, one of each part, that are nearest each other. */
export function bridgeBetween(part: readonly Cell[], other: readonly Cell[]): [Cell, Cell] {
  const from = nearestTo(middleOf(other), part);
  return [from, nearestTo(from, other)];
}
