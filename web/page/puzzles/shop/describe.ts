import type { Cell, Count, PlanError, ShopPlan, ShopStep } from '../../../lib/index.js';
import { piecesOf } from '../../../lib/internal.js';
import type { Unit } from '../../session/puzzle.js';
import { inOrder, listed } from '../../session/words.js';
import { drawnGoal, isTile } from './edits.js';
import { at, cellAtStart, isPiece, keyOf, WALL } from './geometry.js';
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

const STRETCH = String.raw`(?:up|down|left|right)\b(?: +\d{1,2}\b(?! +(?:up|down|left|right)\b))?`;
const STEP_IN_WORDS = new RegExp(
  String.raw`\b(?:(?:sofa|tile|piece) +)?(\w{1,3}) +(${STRETCH}(?:, *${STRETCH})*)`,
  'gi',
);

/** "Sofa A up 3, left" becomes `A-U3L`. */
export function fromWords(text: string): string {
  return text.replace(
    STEP_IN_WORDS,
    (_, piece: string, way: string) => `${piece}-${way.replace(/([udlr])[a-z]+|[ ,]/gi, '$1').toUpperCase()}`,
  );
}

/** The pieces that a route, if it has any steps, never moves. */
export function idlePieces(plan: ShopPlan, steps: readonly ShopStep[]): string[] {
  const moved = new Set(steps.map(({ piece }) => piece));
  return steps.length > 0 ? inOrder(piecesOf(plan.grid).keys()).filter((label) => !moved.has(label)) : [];
}

export function describeCell(plan: ShopPlan, steps: readonly ShopStep[], cell: Cell): string {
  if (at(plan.grid, cell) === WALL) return 'wall';
  const start = cellAtStart(plan, steps, cell);
  const label = start && [at(plan.grid, start)].find(isPiece);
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
  if (code === 'empty-goal') return 'There is no goal now. Draw one, or choose an exit under More rules.';
  const missing = code === 'unknown-piece' && cells && at(drawnGoal(plan) ?? [], cells[0]);
  if (!missing) return undefined;
  return `${nameOf(missing, plan)} has a goal, and is not on the board yet.`;
}

export function remarkOn(before: ShopPlan, after: ShopPlan): string | undefined {
  const [old, now] = [drawnGoal(before), drawnGoal(after)];
  if (!old) return now && 'The goal takes the place of the exit.';
  if (!now) return `The drawn goal is gone, and the exit is at the ${String(after.goal)}.`;
  const [kept, pieces] = [piecesOf(now), piecesOf(after.grid)];
  const cut = old.length !== now.length || old[0].length !== now[0].length;
  const lost = inOrder(piecesOf(old).keys()).filter((label) => cut && !kept.has(label) && pieces.has(label));
  return lost.length > 0 ? `That cut through the goal of ${listed(lost)}, which is gone.` : undefined;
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
