// The lines along which arrows are drawn, in cells.
import type { Cell, ShopPlan, ShopStep } from '../../../../lib/index.js';
import type { Trail } from '../../../../lib/internal.js';
import { cellsOf, minus, plus, shifted, SHIFTS } from '../../../board/geometry.js';
import { trailsOf } from '../displacements.js';
import { leadingPlace } from './places.js';

/** From the leading side of a piece that stands on `cells`. If the piece leaves, it ends in the doorway. */
export function wayAlong(cells: readonly Cell[], path: string, { shifts, leaves }: Trail): Cell[] {
  const from = leadingPlace(cells, path[0]);
  const inside = shifted(shifts, minus(from, shifts[0]));
  if (!leaves) return inside;
  const out = SHIFTS[path.slice(-1)];
  const ahead = minus(leadingPlace(cells, path.slice(-1)), from);
  return [
    ...inside,
    plus(inside[inside.length - 1], out, 1 + ahead.row * out.row + ahead.column * out.column),
  ];
}

/** The steps must all be of one piece. */
export function wayOf(plan: ShopPlan, steps: readonly ShopStep[], from: number, to: number): Cell[] {
  const trails = trailsOf(plan, steps).slice(from, to);
  const start = trails[0].shifts[0];
  const path = steps.slice(from, to).reduce((whole, step) => whole + step.path, '');
  return wayAlong(shifted(cellsOf(plan.grid, steps[from].piece), start), path, {
    shifts: [start, ...trails.flatMap(({ shifts }) => shifts.slice(1))],
    leaves: trails[trails.length - 1].leaves,
  });
}
