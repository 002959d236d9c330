export interface Shape {
  top: number;
  left: number;
  rows: number;
  columns: number;
  size: number;
}

/** The cells are numbered in reading order, on a board of this width. */
export function shapeOf(cells: readonly number[], width: number): Shape {
  let first = Infinity;
  let last = 0;
  let left = Infinity;
  let right = 0;
  for (const cell of cells) {
    first = Math.min(first, cell);
    last = Math.max(last, cell);
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
  }
  const top = Math.floor(first / width);
  return {
    top,
    left,
    rows: Math.floor(last / width) - top + 1,
    columns: right - left + 1,
    size: cells.length,
  };
}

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
