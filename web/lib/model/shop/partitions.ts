import type { Cell } from '../common-types.js';
import type { Grid, Partition } from './types.js';

/** The sides that each mark of a `partitions:` grid stands for. */
export const PARTITION_MARKS: Record<string, Partition['side'][] | undefined> = {
  R: ['right'],
  B: ['bottom'],
  X: ['right', 'bottom'],
};

/** Returns the two cells that a partition separates. The second may lie outside the grid. */
export function cellsBeside({ row, column, side }: Partition): [Cell, Cell] {
  return [{ row, column }, side === 'right' ? { row, column: column + 1 } : { row: row + 1, column }];
}

/** Returns the label of the piece that stands on both sides of a partition, if there is one. */
export function pieceAcross(grid: Grid, partition: Partition): string | undefined {
  const [near, far] = cellsBeside(partition).map(({ row, column }) => grid[row]?.[column]);
  return near === far && near !== '.' && near !== '#' ? near : undefined;
}

/** The partitions as a grid of `.` and marks, of the shop's size. */
export function partitionMarks(grid: Grid, partitions: readonly Partition[]): string[][] {
  const marks = grid.map((cells) => cells.map(() => '.'));
  for (const { row, column, side } of partitions) {
    const mark = side === 'right' ? 'R' : 'B';
    marks[row][column] = ['.', mark].includes(marks[row][column]) ? mark : 'X';
  }
  return marks;
}
