// Keeps the picture and its doubtful cells in step with the plan that is edited over it.
import type { Cell, Plan } from '../../lib/index.js';
import type { Tracing } from './session.js';

const contentOf = (plan: Plan, { row, column }: Cell): string | undefined =>
  plan.kind === 'shop' ? plan.grid[row]?.[column] : undefined;

/** `shift` is how far the edit moved the board's contents, as a new top row or left column does. */
export function tracingAfterEdit(
  tracing: Tracing,
  before: Plan,
  after: Plan,
  shift: Cell = { row: 0, column: 0 },
): Tracing {
  const { area, doubtfulCells } = tracing;
  return {
    ...tracing,
    area: { ...area, x: area.x + shift.column, y: area.y + shift.row },
    doubtfulCells: doubtfulCells.flatMap((cell) => {
      const moved = { row: cell.row + shift.row, column: cell.column + shift.column };
      return contentOf(after, moved) === contentOf(before, cell) ? moved : [];
    }),
  };
}
