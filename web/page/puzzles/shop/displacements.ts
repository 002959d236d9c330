// Where a list of steps takes the pieces, according to the engine, including the places between cells during a glide.
import type { Cell, ShopPlan, ShopStep } from '../../../lib/index.js';
import type { Trail } from '../../../lib/internal.js';
import { rules } from '../../app/boards.js';
import { cacheByOwner } from '../../session/cached.js';
import { hasDoors } from './doors.js';
import { at, FLOOR, minus, plus } from '../../board/geometry.js';

/** How much of the push through a door is shown while the piece is still held, and may yet be pulled back. */
export const HELD_IN_DOORWAY = 0.35;

const tracedOnce = cacheByOwner<Trail[]>();

/** The session has no steps to show until the rules have loaded. */
export function trailsOf(plan: ShopPlan, steps: readonly ShopStep[]): Trail[] {
  const loaded = rules.peek();
  return loaded && steps.length > 0 ? tracedOnce(steps, plan, () => loaded.trace(plan, steps)) : [];
}

/** Whether a step that comes after those `before` it ends with the push through a door. */
export function leaves(plan: ShopPlan, before: readonly ShopStep[], step: ShopStep): boolean {
  return hasDoors(plan) && trailsOf(plan, [...before, step]).at(-1)?.leaves === true;
}

export interface Displacement {
  /** The offset from the piece's start, not counting the push through a door. */
  shift: Cell;
  /** The push through the door, and how much of it is done. At 1 the piece is gone. */
  exit?: { direction: string; share: number };
}

function along({ shifts, leaves }: Trail, path: string, share: number): Displacement {
  const [pushes, inside] = [path.length * share, shifts.length - 1];
  if (leaves && pushes > inside)
    return { shift: shifts[inside], exit: { direction: path.slice(-1), share: pushes - inside } };
  const [from, to] = [Math.floor, Math.ceil].map((rounded) => shifts[rounded(pushes)]);
  return { shift: plus(from, minus(to, from), pushes % 1) };
}

/** The displacement of each piece that has moved after `done` steps, which may be a fraction. */
export function displacements(
  plan: ShopPlan,
  steps: readonly ShopStep[],
  done: number,
): Map<string, Displacement> {
  const begun = done > 0 ? trailsOf(plan, steps).slice(0, Math.ceil(done)) : [];
  return new Map(
    begun.map((trail, index) => [
      steps[index].piece,
      along(trail, steps[index].path, Math.min(1, done - index)),
    ]),
  );
}

/** The starting cell of whatever is on `cell` after these steps. It is undefined for floor that a piece has left. */
export function cellAtStart(plan: ShopPlan, steps: readonly ShopStep[], cell: Cell): Cell | undefined {
  const moved = displacements(plan, steps, steps.length);
  for (const [label, { shift, exit }] of moved) {
    if (!exit && at(plan.grid, minus(cell, shift)) === label) return minus(cell, shift);
  }
  return moved.has(at(plan.grid, cell) ?? FLOOR) ? undefined : cell;
}
