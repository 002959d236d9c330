import type { Cell, Count, PlanError, ShopPlan, ShopStep } from '../../../lib/index.js';
import { piecesOf } from '../../../lib/internal.js';
import type { Unit } from '../../session/puzzle.js';
import { inOrder, listed } from '../../session/words.js';
import { drawnGoal, isTile } from './edits.js';
import { at, isPiece, keyOf, minus, NO_SHIFT, shiftsAfter, WALL } from './geometry.js';
import { railOf } from './tools.js';

export const UNITS: Record<Count, Unit> = {
  pushes: { one: 'push', many: 'pushes' },
  slides: { one: 'slide', many: 'slides' },
  moves: { one: 'move', many: 'moves' },
};

const DIRECTIONS: Record<string, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

function nameOf(label: string, plan: ShopPlan): string {
  if (label === plan.sofa) return `Sofa ${label}`;
  // A bare number would read as part of the step's own number.
  return isTile(label) ? `${drawnGoal(plan) ? 'Tile' : 'Piece'} ${label}` : label;
}

export function describeStep({ piece, path }: ShopStep, plan: ShopPlan): string {
  const stretches = path.match(/(.)\1*/g) ?? [];
  const words = stretches.map((run) => DIRECTIONS[run[0]] + (run.length > 1 ? ` ${run.length}` : ''));
  return `${nameOf(piece, plan)} ${words.join(', ')}`;
}

export function describeCell(plan: ShopPlan, steps: readonly ShopStep[], cell: Cell): string {
  if (at(plan.grid, cell) === WALL) return 'wall';
  const shifts = shiftsAfter(steps, steps.length);
  const label = [...piecesOf(plan.grid).keys()].find(
    (candidate) => at(plan.grid, minus(cell, shifts.get(candidate) ?? NO_SHIFT)) === candidate,
  );
  const rail = label && railOf(plan, label);
  const goal = at(drawnGoal(plan) ?? [], cell);
  const facts = [
    label ? nameOf(label, plan) : 'floor',
    rail && `on a ${rail} rail`,
    label && plan.linked.includes(label) && 'linked',
    plan.gates.some((gate) => keyOf(gate) === keyOf(cell)) && 'gate',
    isPiece(goal) && `goal of ${goal}`,
  ];
  return facts.filter(Boolean).join(', ');
}

export function adviseOn({ code, cells }: PlanError, plan: ShopPlan): string | undefined {
  if (code === 'no-sofa') return 'There is no sofa yet.';
  const missing = code === 'unknown-piece' && cells && at(drawnGoal(plan) ?? [], cells[0]);
  if (!missing) return undefined;
  return `${nameOf(missing, plan)} has a goal, and is not on the board yet.`;
}

/** Completes "No position has …". */
export function describeGoal({ goal, sofa }: ShopPlan): string {
  if (typeof goal !== 'string') {
    const labels = inOrder(piecesOf(goal).keys()).map((label) => (label === sofa ? 'the sofa' : label));
    if (labels.length > 3) return `all ${labels.length} pieces on their goals`;
    return `${listed(labels)} on ${labels.length === 1 ? 'its goal' : 'their goals'}`;
  }
  return `the sofa in the ${goal} ${goal === 'top' || goal === 'bottom' ? 'row' : 'column'}`;
}
