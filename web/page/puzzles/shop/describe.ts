import type { Cell, Count, ShopPlan, ShopStep } from '../../../lib/index.js';
import { capitalised, type Door, gameOf, pieceInWords, piecesOf, type Proof } from '../../../lib/internal.js';
import type { Unit } from '../../session/puzzle.js';
import { inOrder, listed } from '../../session/words.js';
import { doorBadges, nameOfBadge } from './badges.js';
import { admits, doorsAt, doorsOf, hasDoors } from './doors.js';
import { drawnGoal, without } from './edits.js';
import { at, isNumber, isPiece, cellKey, plus, SHIFTS, WALL } from '../../board/geometry.js';
import { groupOf } from './groups.js';
import { cellAtStart, leaves } from './displacements.js';
import { hasPartition, lineBetween } from './partitions.js';
import { railOf } from './rails.js';

export const UNITS: Record<Count, Unit> = {
  pushes: { one: 'push', many: 'pushes' },
  slides: { one: 'slide', many: 'slides' },
  moves: { one: 'move', many: 'moves' },
};

const SIDES: Record<string, string> = { U: 'above', D: 'below', L: 'on the left', R: 'on the right' };
const DIRECTIONS: Record<string, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** A piece's label after what it is, as in "red car X". Plain furniture has only its label. */
export function nameOf(label: string, plan: ShopPlan): string {
  if (plan.game === 'robots' || label === plan.sofa) return `${gameOf(plan).sofaName} ${label}`;
  // A bare number could be mistaken for part of the step's number.
  return isNumber(label) ? `${plan.game === 'tiles' ? 'tile' : 'piece'} ${label}` : label;
}

export function describeStep(step: ShopStep, plan: ShopPlan, before: readonly ShopStep[]): string {
  const { piece, path } = step;
  const stretches = path.match(/(.)\1*/g) ?? [];
  const words = stretches.map((run) => DIRECTIONS[run[0]] + (run.length > 1 ? ` ${run.length}` : ''));
  return `${capitalised(nameOf(piece, plan))} ${words.join(', ')}${leaves(plan, before, step) ? ' and out' : ''}`;
}

const STRETCH = String.raw`(?:up|down|left|right)\b(?: +\d{1,2}\b(?! +(?:up|down|left|right)\b))?`;
const STEP_IN_WORDS = new RegExp(
  String.raw`\b(?:(?:sofa|red car|tile|piece|robot) +)?(\w{1,3}) +(${STRETCH}(?:, *${STRETCH})*)(?: +and +out\b)?`,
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

/** "top 2–3", or "top" for the whole side. */
export function placeOfDoor({ side, first, last }: Door): string {
  if (first === undefined || last === undefined) return side;
  return first === last ? `${side} ${first + 1}` : `${side} ${first + 1}–${last + 1}`;
}

/** Completes "This door is for …". */
export function describeUsers({ pieces }: Door): string {
  if (!pieces) return 'everyone';
  return pieces.length > 0 ? listed(inOrder(pieces)) : 'nobody';
}

function describeDoor(plan: ShopPlan, index: number): string {
  const [door, badge] = [doorsOf(plan)[index], doorBadges(plan)[index]];
  const name = badge === undefined ? 'door' : `${nameOfBadge(badge)} door`;
  return `${name} at the ${placeOfDoor(door)}, for ${describeUsers(door)}`;
}

function describeAccess(plan: ShopPlan, label: string): string {
  const places = doorsOf(plan).flatMap((door) => (admits(door, label) ? placeOfDoor(door) : []));
  return places.length > 0 ? `leaves at the ${listed(places, 'or')}` : 'has no door';
}

function describeKin(group: readonly string[], label: string): string {
  return group.length > 1 ? `alike with ${listed(without(group, label))}` : 'alone in a group';
}

export function describeCell(plan: ShopPlan, steps: readonly ShopStep[], cell: Cell): string {
  if ((at(plan.grid, cell) ?? WALL) === WALL)
    return (
      doorsAt(plan, cell)
        .map((index) => describeDoor(plan, index))
        .join('; ') || 'wall'
    );
  const start = cellAtStart(plan, steps, cell);
  const label = start && [at(plan.grid, start)].find(isPiece);
  const rail = label && railOf(plan, label);
  const group = label && groupOf(plan, label);
  const goal = at(drawnGoal(plan) ?? [], cell);
  const shut = Object.keys(SIDES).filter((way) =>
    hasPartition(plan, lineBetween(cell, plus(cell, SHIFTS[way]))),
  );
  const facts = [
    label ? capitalised(nameOf(label, plan)) : (plan.floor ?? 'floor'),
    rail && `on a ${rail} rail`,
    label && plan.linked.includes(label) && 'linked',
    group && describeKin(group, label),
    label && hasDoors(plan) && describeAccess(plan, label),
    plan.gates.some((gate) => cellKey(gate) === cellKey(cell)) && 'gate',
    isPiece(goal) && `goal of ${listed(groupOf(plan, goal) ?? [goal], 'or')}`,
    shut.length > 0 && `partition ${listed(shut.map((way) => SIDES[way]))}`,
  ];
  return facts.filter(Boolean).join(', ');
}

/** The pieces that have a door, and so must leave. */
export function piecesWithDoors(plan: ShopPlan): string[] {
  const labels = inOrder(piecesOf(plan.grid).keys());
  return labels.filter((label) => doorsOf(plan).some((door) => admits(door, label)));
}

/** Completes "No position has …". */
export function describeGoal(plan: ShopPlan): string {
  const { goal } = plan;
  if (hasDoors(plan)) {
    const leavers = piecesWithDoors(plan).map((label) => pieceInWords(label, plan));
    if (leavers.length === 0) return 'no piece that must leave';
    return `${leavers.length > 3 ? `all ${leavers.length} pieces with doors` : listed(leavers)} out of the shop`;
  }
  if (typeof goal !== 'string') {
    const drawn = inOrder(piecesOf(goal).keys());
    if (drawn.some((label) => groupOf(plan, label)))
      return drawn.length === 1
        ? 'a piece of the group on the goal'
        : 'every goal filled by a piece that may fill it';
    const labels = drawn.map((label) => pieceInWords(label, plan));
    if (labels.length > 3) return `all ${labels.length} pieces on their goals`;
    return `${listed(labels)} on ${labels.length === 1 ? 'its goal' : 'their goals'}`;
  }
  return `${pieceInWords(plan.sofa, plan)} in the ${goal} ${goal === 'top' || goal === 'bottom' ? 'row' : 'column'}`;
}

/** Why a proof that there is no route holds. */
export function explainImpossible({ kind, pieces = [], stuck }: Proof, plan: ShopPlan): string {
  switch (kind) {
    case 'blockade': {
      const holders = without(pieces, stuck ?? '');
      const outcome = stuck
        ? `${stuck} still cannot get out: ${listed(holders)} ${holders.length === 1 ? 'holds' : 'hold'} it in`
        : 'the goal is still out of reach';
      return `Take away all the furniture${pieces.length > 0 ? ` but ${listed(pieces)}` : ''}, and ${outcome}. Putting furniture back never helps, so the whole shop is impossible.`;
    }
    case 'parity':
      return 'Every push swaps the blank with a tile, and the blank’s place tells whether there has been an even or an odd number of swaps. The goal needs the other kind.';
    case 'exhausted':
      return `The search ran out of positions to try, and none of them has ${describeGoal(plan)}.`;
    case 'unreachable': {
      const fixtures = `the walls, ${plan.partitions?.length ? 'partitions, ' : ''}rails and gates`;
      // On ice other pieces can also help, so a failure on an empty floor proves nothing by itself.
      const onIce = plan.floor === 'ice' ? ', and able to stop anywhere' : '';
      return stuck
        ? `Even alone in the shop${onIce}, ${stuck} could not get out: each of its doors is too narrow for it, or ${fixtures} keep it away.`
        : `Even with all other furniture taken away${onIce}, a piece is kept from its goal by ${fixtures}.`;
    }
  }
}
