import type { Cell } from './common-types.js';
import { MAX_SHOP_SIDE } from './limits.js';

export const plus = (a: Cell, b: Cell, times = 1): Cell => ({
  row: a.row + b.row * times,
  column: a.column + b.column * times,
});

export function foldInto<T>(cells: T[], width: number): T[][] {
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

export function findCells<T>(grid: T[][], wanted: (value: T) => boolean): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((values, row) => {
    values.forEach((value, column) => {
      if (wanted(value)) cells.push({ row, column });
    });
  });
  return cells;
}

/** Each side is capped at one more than a shop's limit. A huge piece is then still refused, but takes little memory. */
export function rectangle(row: number, column: number, height: number, width: number): Cell[] {
  const [rows, columns] = [height, width].map((length) => Math.min(length, MAX_SHOP_SIDE + 1));
  return Array.from({ length: rows * columns }, (_, index) => ({
    row: row + Math.floor(index / columns),
    column: column + (index % columns),
  }));
}
