// Keeps the picture and its doubtful cells in step with the plan that is edited over it.
import type { Cell, Plan } from '../../lib/index.js';
import { findCells, plus } from '../../lib/internal.js';
import type { Tracing } from './session.js';

const contentOf = (plan: Plan, { row, column }: Cell): string | undefined =>
  plan.kind === 'shop' ? plan.grid[row]?.[column] : undefined;

const isKept = (before: Plan, after: Plan, cell: Cell, shift: Cell): boolean =>
  contentOf(after, plus(cell, shift)) === contentOf(before, cell);

/**
 * A text does not say at which edge it gained or lost rows and columns. This picks the edge that leaves the most cells
 * unchanged.
 */
function guessShift(before: Plan, after: Plan): Cell {
  if (before.kind !== 'shop' || after.kind !== 'shop') return { row: 0, column: 0 };
  const [rows, columns] = [
    after.grid.length - before.grid.length,
    after.grid[0].length - before.grid[0].length,
  ];
  const shifts = [0, rows].flatMap((row) => [0, columns].map((column) => ({ row, column })));
  const kept = shifts.map(
    (shift) => findCells(before.grid, () => true).filter((cell) => isKept(before, after, cell, shift)).length,
  );
  return shifts[kept.indexOf(Math.max(...kept))];
}

/** `shift` is how far the edit moved the board's contents, as a new top row or left column does. */
export function tracingAfterEdit(
  tracing: Tracing,
  before: Plan,
  after: Plan,
  shift = guessShift(before, after),
): Tracing {
  const { area, doubtfulCells } = tracing;
  return {
    ...tracing,
    area: { ...area, x: area.x + shift.column, y: area.y + shift.row },
    doubtfulCells: doubtfulCells
      .filter((cell) => isKept(before, after, cell, shift))
      .map((cell) => plus(cell, shift)),
  };
}
