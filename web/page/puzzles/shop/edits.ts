import type { Cell, ShopPlan } from '../../../lib/index.js';
import { MAX_SHOP_SIDE, freeLabels, gameOf, type Grid, partsOf, piecesOf } from '../../../lib/internal.js';
import type { Side } from '../../session/puzzle.js';
import { admits, doorsAt, hasDoors, refitDoors, withAccess, withDoors, withoutDoors } from './doors.js';
import {
  at,
  boundsOf,
  cellsOf,
  emptyGrid,
  filled,
  FLOOR,
  grown,
  isPiece,
  cellKey,
  minus,
  resized,
  sameCell,
  shifted,
  WALL,
} from '../../board/geometry.js';
import { groupOf, regroup } from './groups.js';
import { partitionsAt, refitPartitions, withoutPartitions, withPartitions } from './partitions.js';
import { type Axis, railOf } from './rails.js';

export const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
export const without = (labels: readonly string[], label: string) =>
  labels.filter((other) => other !== label);

export function drawnGoal(plan: ShopPlan): Grid | undefined {
  return typeof plan.goal === 'string' || hasDoors(plan) ? undefined : plan.goal;
}

/** The cells of each piece's drawn goal. */
export const goalsOf = (plan: ShopPlan): Map<string, Cell[]> => piecesOf(drawnGoal(plan) ?? []);

/** The goal that the plan's game draws, if it draws one. */
export function impliedGoal(plan: ShopPlan): Grid | undefined {
  const { goal } = gameOf(plan).rules(plan.grid, plan.sofa);
  return typeof goal === 'string' ? undefined : goal;
}

/** A piece that the game itself gives a goal keeps one, even while it is off the board. */
function needsGoal(plan: ShopPlan, label: string): boolean {
  return impliedGoal(plan)?.some((row) => row.includes(label)) ?? false;
}

/** The label is never `A`, which would be taken for the sofa. */
export function freshLabel(plan: ShopPlan): string {
  return freeLabels(['A', plan.sofa, ...plan.grid.flat(), ...(drawnGoal(plan)?.flat() ?? [])])();
}

/**
 * Draws a piece's goal on these cells, or removes it if there are none. Returns undefined if a wall, a partition or
 * another goal is in the way.
 */
export function withGoal(plan: ShopPlan, label: string, cells: readonly Cell[]): ShopPlan | undefined {
  const old = drawnGoal(plan) ?? emptyGrid(plan.grid.length, plan.grid[0].length);
  const others = filled(old, cellsOf(old, label), FLOOR);
  if (cells.some((cell) => at(others, cell) !== FLOOR || at(plan.grid, cell) === WALL)) return undefined;
  if (partitionsAt(plan, cells, 'both').length > 0) return undefined;
  // With the last goal gone the plan is unfinished, since any exit would be a guess.
  return { ...withDoors(plan, []), goal: filled(others, cells, label) };
}

function withoutGoal(plan: ShopPlan, label: string): ShopPlan {
  return drawnGoal(plan) ? (withGoal(plan, label, []) ?? plan) : plan;
}

/** A changed piece may have to leave its group. Its goal belongs to the group, and passes to a member that has none. */
function refitGroups(plan: ShopPlan, changed: readonly string[]): ShopPlan {
  return changed.reduce(
    (result, label) => {
      const goals = goalsOf(result);
      const heir = groupOf(plan, label)?.find((other) => groupOf(result, other) && !goals.has(other));
      const target = goals.get(label);
      if (!heir || !target || groupOf(result, label)) return result;
      return withGoal(withoutGoal(result, label), heir, target) ?? result;
    },
    regroup(plan, changed),
  );
}

/** A goal keeps its top left corner and takes its piece's shape. If that does not fit, the page points at it. */
function reshapeGoal(plan: ShopPlan, label: string): ShopPlan {
  const target = cellsOf(drawnGoal(plan) ?? [], label);
  if (target.length === 0) return plan;
  const cells = cellsOf(plan.grid, label);
  // A redrawn sofa gets the same label, so its goal is kept.
  if (cells.length === 0)
    return label === plan.sofa || needsGoal(plan, label) ? plan : withoutGoal(plan, label);
  const shift = minus(boundsOf(target).corner, boundsOf(cells).corner);
  return withGoal(plan, label, shifted(cells, shift)) ?? plan;
}

function onRail(plan: ShopPlan, label: string, axis: Axis | undefined): ShopPlan {
  const free = {
    ...plan,
    horizontal: without(plan.horizontal, label),
    vertical: without(plan.vertical, label),
  };
  return axis ? { ...free, [axis]: [...free[axis], label].sort() } : free;
}

export function withRail(plan: ShopPlan, label: string, axis: Axis | undefined): ShopPlan {
  return refitGroups(onRail(plan, label, axis), [label]);
}

export function withIce(plan: ShopPlan, isIce: boolean): ShopPlan {
  return isIce ? { ...plan, floor: 'ice', count: 'slides' } : { ...plan, floor: undefined };
}

/** Gives a part that was cut off a piece that piece's rail and doors. */
export function inherit(plan: ShopPlan, label: string, heir: string): ShopPlan {
  return withAccess(onRail(plan, heir, railOf(plan, label)), heir, (door) => admits(door, label));
}

/** Gives each disconnected part of a piece its own label. A piece with no cells left is removed from the rules. */
function splitApart(plan: ShopPlan, label: string): ShopPlan {
  const parts = partsOf(cellsOf(plan.grid, label));
  if (parts.length > 1 && plan.linked.includes(label)) return plan;
  let result = { ...plan, linked: without(plan.linked, label) };
  for (const part of parts.slice(1)) {
    const fresh = freshLabel(result);
    result = inherit({ ...result, grid: filled(result.grid, part, fresh) }, label, fresh);
  }
  return parts.length > 0 ? result : withAccess(onRail(result, label, undefined), label, () => false);
}

/** Gives pieces the rails that their game implies. A shop leaves that to the user. */
function onGameRails(plan: ShopPlan, labels: readonly string[]): ShopPlan {
  if (!plan.game) return plan;
  const implied = { ...plan, ...gameOf(plan).rules(plan.grid, plan.sofa) };
  return labels.reduce((result, label) => onRail(result, label, railOf(implied, label)), plan);
}

/** A game may not allow what remains of a cut piece, so the whole piece is removed. */
function withoutRemains(plan: ShopPlan, cut: readonly (string | undefined)[]): ShopPlan {
  if (!plan.game) return plan;
  return {
    ...plan,
    grid: plan.grid.map((row) => row.map((cell) => (isPiece(cell) && cut.includes(cell) ? FLOOR : cell))),
  };
}

/** Brings the rules into line with pieces whose cells have changed. */
export function refitRules(plan: ShopPlan, changed: Iterable<string | undefined>): ShopPlan {
  const labels = [...new Set(changed)].filter(isPiece);
  const whole = onGameRails(labels.reduce(splitApart, plan), labels);
  return labels.reduce(reshapeGoal, refitGroups(whole, labels));
}

export function withoutGates(plan: ShopPlan, cells: readonly Cell[]): ShopPlan {
  const gone = new Set(cells.map(cellKey));
  return { ...plan, gates: plan.gates.filter((gate) => !gone.has(cellKey(gate))) };
}

/** Fills cells with a label, floor or wall, over whatever is there. */
export function paint(plan: ShopPlan, cells: readonly Cell[], content: string): ShopPlan {
  const covered = cells.map((cell) => at(plan.grid, cell)).filter((under) => under !== content);
  const { grid } = withoutRemains(plan, covered);
  const painted = refitDoors({ ...plan, grid: filled(grid, cells, content) }, plan.grid);
  const keepsGates = content === plan.sofa || content === FLOOR;
  const within = isPiece(content) ? partitionsAt(plan, cellsOf(painted.grid, content), 'both') : [];
  const cleared = withoutPartitions(keepsGates ? painted : withoutGates(painted, cells), within);
  return refitRules(cleared, [content, ...covered]);
}

/** Makes the cells part of the sofa, or a new sofa if they do not touch the old one. */
export function paintSofa(plan: ShopPlan, cells: readonly Cell[]): ShopPlan {
  const old = cellsOf(plan.grid, plan.sofa);
  const touches = partsOf([...old, ...cells]).length <= partsOf(old).length;
  return paint(touches ? plan : { ...plan, grid: filled(plan.grid, old, FLOOR) }, cells, plan.sofa);
}

/**
 * Erases what stands on the cells, and the whole of any vehicle among them. A stroke that starts on floor also erases
 * gates and goals. If that first cell has neither, it erases partitions too. A stroke that starts on a door or off the
 * grid erases only doors.
 */
export function erase(plan: ShopPlan, trail: readonly Cell[]): ShopPlan {
  const isInWall = at(plan.grid, trail[0]) === undefined || doorsAt(plan, trail[0]).length > 0;
  const doors = isInWall && trail.flatMap((cell) => doorsAt(plan, cell));
  if (doors) return withoutDoors(plan, doors);
  const cells = trail.filter((cell) => at(plan.grid, cell) !== undefined);
  const touched = new Set(cells.map((cell) => at(plan.grid, cell)));
  const vehicles = [...plan.horizontal, ...plan.vertical].filter((label) => touched.has(label));
  const erased = paint(plan, [...cells, ...vehicles.flatMap((label) => cellsOf(plan.grid, label))], FLOOR);
  if (at(plan.grid, cells[0]) !== FLOOR) return erased;
  const goals = new Set(cells.map((cell) => at(drawnGoal(plan) ?? [], cell)));
  const isMarked =
    isPiece(at(drawnGoal(plan) ?? [], cells[0])) || plan.gates.some((gate) => sameCell(gate, cells[0]));
  const unwalled = isMarked ? erased : withoutPartitions(erased, partitionsAt(plan, cells, 'either'));
  return [...goals]
    .filter(isPiece)
    .filter((label) => !needsGoal(plan, label))
    .reduce(withoutGoal, withoutGates(unwalled, cells));
}

/** Whether a piece may be set down on these cells. */
export function hasRoom(plan: ShopPlan, label: string, cells: readonly Cell[]): boolean {
  const gates = new Set(label === plan.sofa ? [] : plan.gates.map(cellKey));
  const isFree = (cell: Cell) =>
    [FLOOR, label].includes(at(plan.grid, cell) ?? WALL) && !gates.has(cellKey(cell));
  return cells.every(isFree) && partitionsAt(plan, cells, 'both').length === 0;
}

/** Lifts a piece and sets it down elsewhere. Undefined if there is no room. */
export function relocate(plan: ShopPlan, label: string, shift: Cell): ShopPlan | undefined {
  const from = cellsOf(plan.grid, label);
  const to = shifted(from, shift);
  return hasRoom(plan, label, to)
    ? { ...plan, grid: filled(filled(plan.grid, from, FLOOR), to, label) }
    : undefined;
}

/** Keeps the game, the kind of floor, the doors, and any goals that are kept while their pieces are off the board. */
export function clear(plan: ShopPlan): ShopPlan {
  const grid = emptyGrid(plan.grid.length, plan.grid[0].length);
  const emptied = refitDoors({ ...withPartitions(plan, []), title: undefined, grid, gates: [] }, plan.grid);
  const cleared = refitRules(emptied, [...plan.grid, ...(drawnGoal(plan) ?? [])].flat());
  const hasGoal = drawnGoal(cleared)?.flat().some(isPiece) ?? true;
  return hasGoal ? cleared : { ...cleared, goal: gameOf(plan).rules(grid, plan.sofa).goal };
}

export function resize(plan: ShopPlan, side: Side, change: 1 | -1): ShopPlan | undefined {
  const [size, shift] = grown(plan.grid, side, change);
  if (Object.values(size).some((length) => length < 1 || length > MAX_SHOP_SIDE)) return undefined;
  const cutBy = (before: Grid, after: Grid) => {
    const left = piecesOf(after);
    return [...piecesOf(before)]
      .filter(([label, cells]) => left.get(label)?.length !== cells.length)
      .map(([label]) => label);
  };

  const grid = resized(plan.grid, size, shift);
  const gates = shifted(plan.gates, shift).filter((gate) => at(grid, gate) !== undefined);
  const oldGoal = drawnGoal(plan) ?? [];
  const goal = drawnGoal(plan) ? resized(oldGoal, size, shift) : plan.goal;
  const cutGoals = typeof goal === 'string' ? [] : cutBy(oldGoal, goal);
  const refitted = refitDoors(
    refitPartitions({ ...plan, grid, gates, goal }, plan.grid, shift),
    plan.grid,
    shift,
  );
  const cut = cutBy(plan.grid, grid);
  return refitRules(withoutRemains(cutGoals.reduce(withoutGoal, refitted), cut), cut);
}
