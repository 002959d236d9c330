import type { Cell, ShopPlan } from '../../../lib/index.js';
import { capitalised, type Door, doorCells, type Edge, MAX_DOORS, piecesOf } from '../../../lib/internal.js';
import type { Tool } from '../../session/puzzle.js';
import { inOrder } from '../../session/words.js';
import { type Badge, doorBadges, MARKS, nameOfBadge } from './badges.js';
import { DoorChoices } from './Choices.js';
import { admits, chosenDoor, doorsOf, withAccess, withDoors } from './doors.js';
import { freshLabel, paint, without } from './edits.js';
import { at, isPiece } from '../../board/geometry.js';
import { ChosenDoor } from './diagram/Doors.js';
import { badgePaint, PALETTES } from './diagram/palette.js';
import { beyond, edgeCell, isAcross, lineOf, SIDES, spanOf, stretchesOf } from './wall.js';

interface WallStretch {
  side: Edge;
  /** The outermost floor, from where the stroke first meets this side. */
  cells: Cell[];
  /** How many cells deep in the wall the stroke is. At 0 it is on the outermost floor. */
  depth: number;
}

/** The part of one side that a straight stroke runs along, in the wall or just inside it. */
function stretchOn({ grid }: ShopPlan, side: Edge, from: Cell, to: Cell): WallStretch[] {
  const [first, last] = [lineOf(side, from), lineOf(side, to)];
  const lines = Array.from({ length: Math.abs(last - first) + 1 }, (_, step) =>
    last < first ? first - step : first + step,
  );
  const cells = lines
    .flatMap((line) => edgeCell(grid, side, line) ?? [])
    .filter((cell) => beyond(side, from, cell) >= 0);
  return cells.length > 0 ? [{ side, cells, depth: beyond(side, from, cells[0]) }] : [];
}

/** What a stroke means in the wall: the stretch that it runs along, or else the one cell that it taps. */
function stretchOf(plan: ShopPlan, trail: readonly Cell[]): WallStretch | undefined {
  const [start, end] = [trail[0], trail[trail.length - 1]];
  const [down, across] = [Math.abs(end.row - start.row), Math.abs(end.column - start.column)];
  const along = SIDES.filter((side) => down + across > 0 && isAcross(side) === across >= down);
  const nearest = (sides: readonly Edge[], to: Cell): WallStretch | undefined =>
    sides
      .flatMap((side) => stretchOn(plan, side, start, to))
      .sort((a, b) => a.depth - b.depth)
      .at(0);
  return nearest(along, end) ?? (isPiece(at(plan.grid, start)) ? undefined : nearest(SIDES, start));
}

interface DoorEdit {
  plan: ShopPlan;
  chosen: number | undefined;
}

/**
 * If the stroke starts on a door, a tap chooses that door and a drag redraws it. A door ends at a corner, and at the
 * next door.
 */
function drawDoor(plan: ShopPlan, { side, cells }: WallStretch): DoorEdit {
  const doors = doorsOf(plan);
  const covers = (door: Door, cell: Cell): boolean =>
    door.side === side && doorCells(plan.grid, door).some((own) => lineOf(side, own) === lineOf(side, cell));
  const index = doors.findIndex((door) => covers(door, cells[0]));
  if (index >= 0 && cells.length === 1) return { plan, chosen: index };

  const isFree = (cell: Cell): boolean =>
    (index >= 0 && covers(doors[index], cell)) || !doors.some((door) => covers(door, cell));
  const free = cells.filter(isFree).sort((a, b) => lineOf(side, a) - lineOf(side, b));
  const span = spanOf(side, stretchesOf(side, free).find((stretch) => stretch.includes(cells[0])) ?? cells);
  if (index >= 0)
    return { plan: withDoors(plan, doors.with(index, { ...doors[index], ...span })), chosen: index };
  if (doors.length >= MAX_DOORS) return { plan, chosen: undefined };
  return { plan: withDoors(plan, [...doors, { ...span, pieces: [] }]), chosen: doors.length };
}

function toggleAccess(plan: ShopPlan, index: number, label: string): ShopPlan {
  const door = doorsOf(plan)[index];
  const users = door.pieces ?? [...piecesOf(plan.grid).keys()];
  const pieces = inOrder(admits(door, label) ? without(users, label) : [...users, label]);
  return withDoors(plan, doorsOf(plan).with(index, { ...door, pieces }));
}

function doorStroke(plan: ShopPlan, trail: readonly Cell[], selection: number | undefined): DoorEdit {
  const stretch = stretchOf(plan, trail);
  if (stretch) return drawDoor(plan, stretch);
  const [label, chosen] = [at(plan.grid, trail[0]), chosenDoor(plan, selection)];
  return { plan: isPiece(label) && chosen !== undefined ? toggleAccess(plan, chosen, label) : plan, chosen };
}

export const doorTool: Tool<ShopPlan> = {
  name: 'Door',
  key: 'd',
  icon: 'M3 21h18M6 21V4a1 1 0 0 1 1-1h10a1 1 0 0 1 1 1v17M14.5 12v1',
  help: 'Drag along the wall to draw a door. Then tap the pieces that may use it.',
  group: 'advanced',
  reachesWall: true,
  stroke: (plan, _, selection) => (trail) => doorStroke(plan, trail, selection).plan,
  selectable: {
    after: (plan, trail, selection) => doorStroke(plan, trail, selection).chosen,
    Choices: DoorChoices,
    Highlight: ChosenDoor,
  },
};

function colourTool(badge: Badge, index: number): Tool<ShopPlan> {
  const { colour, path } = MARKS[badge];
  return {
    name: capitalised(colour),
    key: String(index + 1),
    icon: path,
    tint: badgePaint(badge, PALETTES.light).fill,
    help: `Drag to draw a piece for the ${nameOfBadge(badge)} door, or tap one to send it there.`,
    group: 'stamp',
    stroke(plan, start) {
      const under = at(plan.grid, start);
      const label = isPiece(under) ? under : freshLabel(plan);
      const badges = doorBadges(plan);
      const coloured = withAccess(plan, label, (_, door) => badges[door] === badge);
      return (trail) => paint(coloured, trail, label);
    },
  };
}

/** One for each colour of door, which draws pieces in that colour. */
export function colourTools(plan: ShopPlan): Tool<ShopPlan>[] {
  const badges = new Set(doorBadges(plan));
  return [...MARKS.keys()].filter((badge) => badges.has(badge)).map(colourTool);
}
