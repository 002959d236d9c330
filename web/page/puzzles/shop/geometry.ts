import type { Cell } from '../../../lib/index.js';
import { findCells, type Grid } from '../../../lib/internal.js';

export const FLOOR = '.';
export const WALL = '#';

export const NO_SHIFT: Cell = { row: 0, column: 0 };
export const SHIFTS: Record<string, Cell> = {
  U: { row: -1, column: 0 },
  D: { row: 1, column: 0 },
  L: { row: 0, column: -1 },
  R: { row: 0, column: 1 },
};

export const plus = (a: Cell, b: Cell, times = 1): Cell => ({
  row: a.row + b.row * times,
  column: a.column + b.column * times,
});
export const minus = (a: Cell, b: Cell): Cell => plus(a, b, -1);
export const shifted = (cells: readonly Cell[], by: Cell): Cell[] => cells.map((cell) => plus(cell, by));
export const keyOf = ({ row, column }: Cell) => `${row},${column}`;

/** Undefined off the grid. */
export function at(grid: Grid, { row, column }: Cell): string | undefined {
  return (grid[row] as string[] | undefined)?.[column];
}

export function isPiece(content: string | undefined): content is string {
  return content !== undefined && content !== FLOOR && content !== WALL;
}

export const isNumber = (label: string): boolean => /^\d+$/.test(label);

export function emptyGrid(rows: number, columns: number): Grid {
  return Array.from({ length: rows }, () => Array<string>(columns).fill(FLOOR));
}

export function filled(grid: Grid, cells: readonly Cell[], content: string): Grid {
  const copy = grid.map((row) => [...row]);
  for (const { row, column } of cells) copy[row][column] = content;
  return copy;
}

export function cellsOf(grid: Grid, content: string): Cell[] {
  return findCells(grid, (cell) => cell === content);
}

export function boundsOf(cells: readonly Cell[]): { corner: Cell; rows: number; columns: number } {
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  const corner = { row: Math.min(...rows), column: Math.min(...columns) };
  return {
    corner,
    rows: Math.max(...rows) - corner.row + 1,
    columns: Math.max(...columns) - corner.column + 1,
  };
}
