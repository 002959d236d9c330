import type { ShopPlan } from '../../../lib/index.js';
import { piecesOf } from '../../../lib/internal.js';
import { at, isPiece } from '../../board/geometry.js';
import type { Tool } from '../../session/puzzle.js';
import { goalsOf, withGoal } from './edits.js';
import { stamps } from './stamps.js';
import { goal } from './tools.js';

/** The first robot gets the label A, which other stamps reserve for the sofa. */
export function nextRobot(plan: ShopPlan): Tool<ShopPlan> {
  const [stamp] = stamps(['Robot', 1, 1, piecesOf(plan.grid).has(plan.sofa) ? undefined : plan.sofa]);
  return { ...stamp, icon: 'M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0z' };
}

/**
 * The board game has one goal at a time, so a new goal replaces the old one. If a plan has several, each is moved
 * separately.
 */
export const robotGoal: Tool<ShopPlan> = {
  ...goal,
  help: 'Drag from a robot to where it must stop, or tap a cell to move the goal there.',
  group: undefined,
  stroke(plan, start) {
    const owners = [...goalsOf(plan).keys()];
    if (owners.length !== 1) return goal.stroke(plan, start);
    const pressed = at(plan.grid, start);
    const label = isPiece(pressed) ? pressed : owners[0];
    const bare = withGoal(plan, owners[0], []) ?? plan;
    // A tap on a robot makes the existing goal that robot's.
    const place = goalsOf(plan).get(owners[0]) ?? [];
    return (trail) =>
      withGoal(bare, label, isPiece(pressed) && trail.length === 1 ? place : trail.slice(-1)) ?? plan;
  },
};
