import type { Cell } from './common-types.js';
import { PlanError } from './plan-error.js';

/** Why a well-spelt plan makes no sense. */
export interface Fault {
  code: string;
  message: string;
  /** The first is where the text is blamed. */
  cells?: Cell[];
  /** The setting to blame, or whose grid the cells are in. */
  key?: string;
  /** Which of them, where the setting may be written several times. */
  index?: number;
}

/** What makes an object a plan of one puzzle. */
export interface PuzzleChecks<P> {
  /** Throws unless the object has the fields of its plans, with their types and within the limits. */
  checkFields(plan: Record<string, unknown>): void;
  findFault(plan: P): Fault | undefined;
}

export function badField(field: string, expected: string, cells?: Cell[]): PlanError {
  return new PlanError('bad-plan', `The plan's ${field} must be ${expected}.`, { cells });
}

/** Like `every`, but an array's holes count too. */
export function isArrayOf<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.findIndex((item) => !isItem(item)) < 0;
}

export function checkGridField(
  grid: unknown,
  rule: { field: string; maxSide: number; cells: string; isCell(text: string): boolean },
): asserts grid is string[][] {
  const isRow = (row: unknown): row is unknown[] => Array.isArray(row) && row.length > 0;
  if (!isArrayOf(grid, isRow) || grid.length === 0) throw badField(rule.field, 'an array of rows of cells');
  const [height, width] = [grid.length, grid[0].length];
  if (Math.max(height, width) > rule.maxSide) {
    const message = `The grid has ${height} by ${width} cells, past the limit of ${rule.maxSide} by ${rule.maxSide}.`;
    throw new PlanError('too-large', message);
  }
  grid.forEach((cells, row) => {
    if (cells.length !== width) throw badField(rule.field, 'a rectangle', [{ row, column: 0 }]);
    const column = cells.findIndex((cell) => typeof cell !== 'string' || !rule.isCell(cell));
    if (column >= 0) throw badField(rule.field, `made of ${rule.cells}`, [{ row, column }]);
  });
}
