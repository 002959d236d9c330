import type { Engine } from '../../engine/load.js';
import type { Cell } from '../../model/common-types.js';
import type { ShopPlan, ShopStep } from '../../model/shop/types.js';
import { labelsOf, withBoard } from './spec.js';

/** Where one step takes its piece. */
export interface Trail {
  /** How far the piece is from its place in the plan: before the step, and after each push that leaves it in the shop. */
  shifts: Cell[];
  /** Whether the last push takes it out through a door. */
  leaves: boolean;
}

/** The trail of each of these steps, which must be legal. */
export function traceSteps(engine: Engine, plan: ShopPlan, steps: readonly ShopStep[]): Trail[] {
  const labels = labelsOf(plan.grid);
  const columns = plan.grid[0].length;
  return withBoard(engine, plan, (board) => {
    const starts = new Map<number, number>();
    return steps.map((step) => {
      const piece = labels.indexOf(step.piece);
      const cells = [board.cellOf(piece)];
      const start = starts.get(piece) ?? cells[0];
      starts.set(piece, start);
      for (const push of step.path) {
        board.push(piece, push);
        cells.push(board.cellOf(piece));
      }
      const shifts = cells
        .filter((cell) => cell >= 0)
        .map((cell) => ({
          row: Math.floor(cell / columns) - Math.floor(start / columns),
          column: (cell % columns) - (start % columns),
        }));
      return { shifts, leaves: shifts.length < cells.length };
    });
  });
}

/**
 * Removes each loop from the last step's path, and drops the step if nothing is left. On ice nothing is removed, since
 * a piece cannot turn where it crosses its own trail.
 */
export function withoutLastDetours(engine: Engine, plan: ShopPlan, steps: readonly ShopStep[]): ShopStep[] {
  if (plan.floor === 'ice') return [...steps];
  const [last, trail] = [steps.at(-1), traceSteps(engine, plan, steps).at(-1)];
  if (!last || !trail) return [];
  const places = trail.shifts.map(({ row, column }) => `${row},${column}`);
  const lastVisit = (index: number): number => Math.max(index, places.lastIndexOf(places[index]));
  let path = '';
  for (let push = lastVisit(0); push < last.path.length; push = lastVisit(push + 1)) path += last.path[push];
  return [...steps.slice(0, -1), ...(path ? [{ piece: last.piece, path }] : [])];
}
