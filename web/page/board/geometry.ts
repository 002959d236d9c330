import type { Cell } from '../../lib/index.js';
import { findCells, type Grid, plus } from '../../lib/internal.js';
import { CELL, type Side } from '../session/puzzle.js';

export const FLOOR = '.';
export const WALL = '#';

export const NO_SHIFT: Cell = { row: 0, column: 0 };
export const SHIFTS: Record<string, Cell> = {
  U: { row: -1, column: 0 },
  D: { row: 1, column: 0 },
  L: { row: 0, column: -1 },
  R: { row: 0, column: 1 },
};
export const ARROW_KEYS: Partial<Record<string, Cell>> = {
  ArrowUp: SHIFTS.U,
  ArrowDown: SHIFTS.D,
  ArrowLeft: SHIFTS.L,
  ArrowRight: SHIFTS.R,
};

export const sameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.column === b.column;
export { plus };
export const minus = (a: Cell, b: Cell): Cell => plus(a, b, -1);
export const shifted = (cells: readonly Cell[], by: Cell): Cell[] => cells.map((cell) => plus(cell, by));
export const cellKey = ({ row, column }: Cell) => `${row},${column}`;

/** The longer side of a gap. */
export const reachOf = ({ row, column }: Cell): number => Math.max(Math.abs(row), Math.abs(column));

/** The directions that shorten a gap, the longer side first. */
export function towards({ row, column }: Cell): string[] {
  const vertical = row === 0 ? [] : [row < 0 ? 'U' : 'D'];
  const horizontal = column === 0 ? [] : [column < 0 ? 'L' : 'R'];
  return Math.abs(row) > Math.abs(column) ? [...vertical, ...horizontal] : [...horizontal, ...vertical];
}

/** A cell's centre in diagram units, as a point and as the coordinates of an SVG path. */
export const centreOf = ({ row, column }: Cell) => ({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL });
export const pointOf = (cell: Cell): string => Object.values(centreOf(cell)).join(' ');

/** One path with a shape at the middle of each cell, since thousands of elements would be slow. */
export function stamped(cells: readonly Cell[], shape: string): string {
  return cells.map((cell) => `M${pointOf(cell)}${shape}`).join('');
}

/** Undefined off the grid. */
export function at<Content extends string>(grid: Content[][], { row, column }: Cell): Content | undefined {
  return (grid[row] as Content[] | undefined)?.[column];
}

export function isPiece(content: string | undefined): content is string {
  return content !== undefined && content !== FLOOR && content !== WALL;
}

export const isNumber = (label: string): boolean => /^\d+$/.test(label);

export type Size = Record<'rows' | 'columns', number>;
export const sizeOf = ({ grid }: { grid: Grid }): Size => ({ rows: grid.length, columns: grid[0].length });

export function emptyGrid(rows: number, columns: number): Grid {
  return Array.from({ length: rows }, () => Array<string>(columns).fill(FLOOR));
}

export function filled<Content extends string>(
  grid: Content[][],
  cells: readonly Cell[],
  content: Content,
): Content[][] {
  const copy = grid.map((row) => [...row]);
  for (const { row, column } of cells) copy[row][column] = content;
  return copy;
}

/** Cuts the grid or adds floor. Its top left corner lands on `corner`. */
export function resized<Content extends string>(
  grid: Content[][],
  { rows, columns }: Size,
  corner = NO_SHIFT,
) {
  return emptyGrid(rows, columns).map((cells, row) =>
    cells.map((_, column) => at(grid, minus({ row, column }, corner)) ?? FLOOR),
  );
}

/** How far a grid's contents move when a row or column is added (1) or removed (-1) at one side. */
export function shiftOfResize(side: Side, change: 1 | -1): Cell {
  return { row: side === 'top' ? change : 0, column: side === 'left' ? change : 0 };
}

/** The grid's size after such a change, and that shift. */
export function grown(grid: Grid, side: Side, change: 1 | -1): [size: Size, shift: Cell] {
  const size = sizeOf({ grid });
  size[side === 'top' || side === 'bottom' ? 'rows' : 'columns'] += change;
  return [size, shiftOfResize(side, change)];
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
