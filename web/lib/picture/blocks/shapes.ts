/** Cells are numbered in reading order, so a shape needs the number of columns. */
export interface Extent {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export function extentOf(cells: readonly number[], width: number): Extent {
  let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
  for (const cell of cells) {
    top = Math.min(top, Math.floor(cell / width));
    bottom = Math.max(bottom, Math.floor(cell / width));
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
  }
  return { top, left, rows: bottom - top + 1, columns: right - left + 1 };
}

export interface Shape extends Extent {
  size: number;
}

export const shapeOf = (cells: readonly number[], width: number): Shape => ({
  ...extentOf(cells, width),
  size: cells.length,
});

export const isRectangle = ({ rows, columns, size }: Shape): boolean => rows * columns === size;
export const isStraight = ({ rows, columns }: Shape): boolean => rows === 1 || columns === 1;
export const isSquare = ({ rows, columns, size }: Shape): boolean =>
  rows === 2 && columns === 2 && size === 4;

/** A wall may have gaps, but runs along at least this share of its bounds. */
const ENCLOSURE = { smallestSide: 5, leastShare: 0.7 };

/** Whether the shape encloses a space as a wall does, with no more cells than its bounding box's perimeter has. */
export const isEnclosure = ({ rows, columns, size }: Shape): boolean =>
  Math.min(rows, columns) >= ENCLOSURE.smallestSide &&
  size >= ENCLOSURE.leastShare * 2 * (rows + columns) &&
  size <= 2 * (rows + columns) - 4;
