import type { Cell } from '../common-types.js';
import type { Door, Grid } from './types.js';

export function isAcross({ side }: Door): boolean {
  return side === 'top' || side === 'bottom';
}

/**
 * Returns the cells just inside a door: the outermost floor of each of its columns or rows that has any. In a valid
 * plan there is at least one, and they lie in a straight line.
 */
export function doorCells(grid: Grid, door: Door): Cell[] {
  const lines = isAcross(door)
    ? grid[0].map((_, column) => grid.map((_, row) => ({ row, column })))
    : grid.map((cells, row) => cells.map((_, column) => ({ row, column })));
  const isFloor = ({ row, column }: Cell) => grid[row][column] !== '#';
  const isNear = door.side === 'top' || door.side === 'left';
  return lines
    .slice(door.first, (door.last ?? Infinity) + 1)
    .flatMap((cells) => (isNear ? cells.find(isFloor) : cells.findLast(isFloor)) ?? []);
}
