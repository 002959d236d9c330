// The shop's outer wall, in which doors lie. It is made of wall cells, and of the ring of cells just off the grid.
import type { Cell } from '../../../lib/index.js';
import { type Door, doorCells, type Edge, type Grid } from '../../../lib/internal.js';
import { at, minus, plus, SHIFTS } from '../../board/geometry.js';

export const SIDES: readonly Edge[] = ['top', 'bottom', 'left', 'right'];

export const OUTWARDS: Record<Edge, Cell> = {
  top: SHIFTS.U,
  bottom: SHIFTS.D,
  left: SHIFTS.L,
  right: SHIFTS.R,
};

export const isAcross = (side: Edge): boolean => side === 'top' || side === 'bottom';

/** A cell's column for the top or bottom side, and its row for the other two. */
export const lineOf = (side: Edge, { row, column }: Cell): number => (isAcross(side) ? column : row);

/** How many cells further out on this side a cell is than another. */
export function beyond(side: Edge, cell: Cell, other: Cell): number {
  const { row, column } = minus(cell, other);
  return row * OUTWARDS[side].row + column * OUTWARDS[side].column;
}

/** The outermost floor of a column or row, if it has any. */
export function edgeCell(grid: Grid, side: Edge, line: number): Cell | undefined {
  return line < 0 ? undefined : doorCells(grid, { side, first: line, last: line }).at(0);
}

/** The cells of the wall that a door opens. */
export function doorway(grid: Grid, door: Door): Cell[] {
  return doorCells(grid, door).map((cell) => plus(cell, OUTWARDS[door.side]));
}

/** Splits cells that are in order along a side into straight stretches without gaps. */
export function stretchesOf(side: Edge, cells: readonly Cell[]): Cell[][] {
  const stretches: Cell[][] = [];
  for (const [index, cell] of cells.entries()) {
    const last = cells[index - 1];
    const goesOn =
      index > 0 && lineOf(side, cell) === lineOf(side, last) + 1 && beyond(side, cell, last) === 0;
    if (goesOn) stretches[stretches.length - 1].push(cell);
    else stretches.push([cell]);
  }
  return stretches;
}

/** The stretches of floor in a side's outermost row or column, which is what a sofa must reach. */
export function exitsOf(grid: Grid, side: Edge): Cell[][] {
  const isOutermost = (cell: Cell): boolean => at(grid, plus(cell, OUTWARDS[side])) === undefined;
  return stretchesOf(side, doorCells(grid, { side }).filter(isOutermost));
}

/** A door's place, for one straight stretch. */
export function spanOf(side: Edge, stretch: readonly Cell[]): Door {
  return { side, first: lineOf(side, stretch[0]), last: lineOf(side, stretch[stretch.length - 1]) };
}
