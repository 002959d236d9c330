import type { Cell } from '../../lib/index.js';

/** A press on the board, by pointer or by keyboard, until it is let go. */
export interface Gesture {
  /** It follows each movement of the pointer, and not only those into another cell. */
  isExact?: boolean;
  /** Takes the same arguments as a `Stroke`. */
  follow(trail: readonly Cell[], points?: readonly Cell[]): void;
  /** Keeps its outcome, or cancels it. */
  end(keep: boolean): void;
}

/** The cells after `from` on a straight way to `to`, each sharing a side with the one before. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const rows = Math.abs(to.row - from.row);
  const columns = Math.abs(to.column - from.column);
  const cells: Cell[] = [];
  for (let down = 0, across = 0; down < rows || across < columns;) {
    if ((2 * across + 1) * rows < (2 * down + 1) * columns) across++;
    else down++;
    cells.push({
      row: from.row + down * Math.sign(to.row - from.row),
      column: from.column + across * Math.sign(to.column - from.column),
    });
  }
  return cells;
}
