import type { Cell } from './common-types.js';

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
