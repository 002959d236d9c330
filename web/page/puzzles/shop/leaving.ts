// Where the steps of a line take the pieces, some of them out through doors. The steps are legal, so one that ends in
// the wall can only have gone through a door.
import type { Cell, ShopPlan, ShopStep } from '../../../lib/index.js';
import { piecesOf } from '../../../lib/internal.js';
import { hasDoors } from './doors.js';
import { at, cellsOf, FLOOR, minus, NO_SHIFT, plus, shiftAlong, shiftsAfter, WALL } from './geometry.js';

/** How much of the push through a door is shown while the piece is still held, and may yet be pulled back. */
export const HELD_IN_DOORWAY = 0.35;

/** Whether a piece has left that is this many whole cells from those that it started on. */
function isOut({ grid }: ShopPlan, cells: readonly Cell[], shift: Cell): boolean {
  return cells.some((cell) => (at(grid, plus(cell, shift)) ?? WALL) === WALL);
}

/** Whether a step that comes after those `before` it ends with the push through a door. */
export function leaves(plan: ShopPlan, before: readonly ShopStep[], step: ShopStep): boolean {
  if (!hasDoors(plan)) return false;
  const own = [...before, step].filter(({ piece }) => piece === step.piece);
  return isOut(
    plan,
    cellsOf(plan.grid, step.piece),
    shiftsAfter(own, own.length).get(step.piece) ?? NO_SHIFT,
  );
}

export interface Whereabouts {
  /** From the piece's start. It stops at the door. */
  shift: Cell;
  /** The push through the door, and how much of it is done. At 1 the piece is gone. */
  exit?: { direction: string; share: number };
}

/** Of each piece that has moved when `done` steps, perhaps a fraction, are done. */
export function whereabouts(
  plan: ShopPlan,
  steps: readonly ShopStep[],
  done: number,
): Map<string, Whereabouts> {
  const found = new Map<string, Whereabouts>();
  for (const [label, shift] of shiftsAfter(steps, done)) found.set(label, { shift });
  if (!hasDoors(plan)) return found;

  const pieces = piecesOf(plan.grid);
  const begun = steps.slice(0, Math.ceil(done));
  for (const [label, end] of shiftsAfter(begun, begun.length)) {
    const index = begun.findLastIndex(({ piece }) => piece === label);
    const { path } = begun[index];
    const share = 1 - path.length * (1 - Math.min(1, done - index));
    if (share <= 0 || !isOut(plan, pieces.get(label) ?? [], end)) continue;
    const direction = path.slice(-1);
    found.set(label, { shift: minus(end, shiftAlong(direction)), exit: { direction, share } });
  }
  return found;
}

/** Where the piece that stands on a cell after these steps had that part at the start. Floor must have been floor. */
export function cellAtStart(plan: ShopPlan, steps: readonly ShopStep[], cell: Cell): Cell | undefined {
  const moved = whereabouts(plan, steps, steps.length);
  for (const [label, { shift, exit }] of moved) {
    if (!exit && at(plan.grid, minus(cell, shift)) === label) return minus(cell, shift);
  }
  return moved.has(at(plan.grid, cell) ?? FLOOR) ? undefined : cell;
}
