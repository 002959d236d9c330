// A plan's doors, and the edits that concern them.
import type { Cell, ShopPlan } from '../../../lib/index.js';
import { type Door, doorCells, type Grid, piecesOf } from '../../../lib/internal.js';
import { inOrder } from '../../session/words.js';
import { doorBadges } from './badges.js';
import { cellKey, NO_SHIFT, plus } from '../../board/geometry.js';
import { beyond, doorway, lineOf, spanOf, stretchesOf } from './wall.js';

export const doorsOf = (plan: ShopPlan): Door[] => plan.doors ?? [];
export const hasDoors = (plan: ShopPlan): boolean => doorsOf(plan).length > 0;
export const admits = ({ pieces }: Door, label: string): boolean => pieces?.includes(label) ?? true;

/** The indexes of the doors that open this cell of the wall. */
export function doorsAt(plan: ShopPlan, cell: Cell): number[] {
  const opens = (door: Door): boolean => doorway(plan.grid, door).map(cellKey).includes(cellKey(cell));
  return doorsOf(plan).flatMap((door, index) => (opens(door) ? index : []));
}

/** Doors take the place of any other goal. When the last has gone, the exit is at the top, as in plan text. */
export function withDoors(plan: ShopPlan, doors: Door[]): ShopPlan {
  if (doors.length > 0) return { ...plan, doors, goal: 'top' };
  return hasDoors(plan) ? { ...plan, doors: undefined, goal: 'top' } : plan;
}

/**
 * Replaces or removes each door. If that would change any door's colour, all the doors get their old colours written
 * out.
 */
function replacingDoors(plan: ShopPlan, slots: (Door | undefined)[]): ShopPlan {
  const doors = slots.filter((door) => door !== undefined);
  const [old, now] = [doorBadges(plan).filter((_, index) => slots[index]), doorBadges({ doors })];
  if (old.every((badge, index) => badge === now[index])) return withDoors(plan, doors);
  const named = doors.map((door, index) =>
    old[index] === undefined ? door : { ...door, colour: old[index] + 1 },
  );
  return withDoors(plan, named);
}

export function withoutDoors(plan: ShopPlan, indexes: readonly number[]): ShopPlan {
  const slots = doorsOf(plan).map((door, index) => (indexes.includes(index) ? undefined : door));
  return replacingDoors(plan, slots);
}

/** Lets a piece use exactly the doors for which `may` is true. A door for everyone is left as it is. */
export function withAccess(
  plan: ShopPlan,
  label: string,
  may: (door: Door, index: number) => boolean,
): ShopPlan {
  const doors = doorsOf(plan).map((door, index) => {
    if (!door.pieces || may(door, index) === admits(door, label)) return door;
    const others = door.pieces.filter((other) => other !== label);
    return { ...door, pieces: admits(door, label) ? others : inOrder([...others, label]) };
  });
  return hasDoors(plan) ? { ...plan, doors } : plan;
}

/** The pieces that each door listed before it was opened to everyone. */
const formerUsers = new WeakMap<Door, string[] | undefined>();

/** When a door stops being for everyone, it gets back its former pieces, or else all the pieces in the shop. */
export function openedToAll(plan: ShopPlan, index: number, isOpen: boolean): ShopPlan {
  const door = doorsOf(plan)[index];
  const former = formerUsers.get(door);
  const users = inOrder(piecesOf(plan.grid).keys()).filter((label) => former?.includes(label) ?? true);
  const changed = { ...door, pieces: isOpen ? undefined : users };
  if (isOpen) formerUsers.set(changed, door.pieces);
  return withDoors(plan, doorsOf(plan).with(index, changed));
}

function shifted(door: Door, grid: Grid, shift: Cell): Door | undefined {
  if (door.first === undefined || door.last === undefined) return door;
  const by = lineOf(door.side, shift);
  const end = lineOf(door.side, { row: grid.length - 1, column: grid[0].length - 1 });
  const [first, last] = [Math.max(0, door.first + by), Math.min(end, door.last + by)];
  return first <= last ? { ...door, first, last } : undefined;
}

/** A door moves with its wall if that stays straight. Otherwise only the stretches that have not moved remain. */
function remainsOf(door: Door, before: Grid, after: Grid, shift: Cell): Door[] {
  const { side } = door;
  const moved = shifted(door, after, shift);
  const cells = moved ? doorCells(after, moved) : [];
  if (!moved || cells.length === 0) return [];
  if (cells.every((cell) => beyond(side, cell, cells[0]) === 0)) return [moved];
  const old = new Set(doorCells(before, door).map((cell) => cellKey(plus(cell, shift))));
  const kept = cells.filter((cell) => old.has(cellKey(cell)));
  return stretchesOf(side, kept).map((stretch) => ({ ...door, ...spanOf(side, stretch) }));
}

/** Fits the doors to a grid whose walls or size have changed since `before`, and whose cells have moved by `shift`. */
export function refitDoors(plan: ShopPlan, before: Grid, shift = NO_SHIFT): ShopPlan {
  const remains = doorsOf(plan).map((door) => remainsOf(door, before, plan.grid, shift));
  const slots = [...remains.map((parts) => parts.at(0)), ...remains.flatMap((parts) => parts.slice(1))];
  return replacingDoors(plan, slots);
}

/** The door that a tap on a piece changes. It is the chosen one if that still exists, and otherwise the newest. */
export function chosenDoor(plan: ShopPlan, selection = Infinity): number | undefined {
  return hasDoors(plan) ? Math.min(selection, doorsOf(plan).length - 1) : undefined;
}
