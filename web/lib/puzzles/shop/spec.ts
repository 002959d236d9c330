// The engine knows pieces by number, and the user by label. This is the one place that translates.
import type { Shop, ShopBoard } from '../../engine/generated/engine.js';
import type { Engine } from '../../engine/load.js';
import { using } from '../../engine/using.js';
import type { Cell } from '../../model/common-types.js';
import { PlanError } from '../../model/plan-error.js';
import { COUNTS, EDGES } from '../../model/shop/rules.js';
import type { Door, Grid, Partition, ShopPlan, ShopStep } from '../../model/shop/types.js';

const FLOOR = -1;
const WALL = -2;

/** A piece's number is its label's index here. The order does not depend on where the pieces stand. */
export function labelsOf(grid: Grid): string[] {
  const labels = new Set<string>();
  for (const row of grid) for (const cell of row) labels.add(cell);
  labels.delete('.');
  labels.delete('#');
  return [...labels].sort();
}

function railOf(plan: ShopPlan, label: string): number {
  if (plan.horizontal.includes(label)) return 1;
  return plan.vertical.includes(label) ? 2 : 0;
}

/** Four numbers for each door and piece that may use it. */
function doorsOf({ doors = [], grid }: ShopPlan, labels: string[]): number[] {
  return doors.flatMap(({ side, first = 0, last, pieces = labels }) => {
    const length = side === 'top' || side === 'bottom' ? grid[0].length : grid.length;
    return pieces.flatMap((label) => [labels.indexOf(label), EDGES.indexOf(side), first, last ?? length - 1]);
  });
}

/** Lends the plan to `use` in the engine's own form. */
export function withShop<Value>(engine: Engine, plan: ShopPlan, use: (shop: Shop) => Value): Value {
  const labels = labelsOf(plan.grid);
  const numbers = new Map(labels.map((label, piece) => [label, piece])).set('#', WALL);
  const cellsOf = (grid: Grid): number[] => {
    const cells = [];
    for (const row of grid) for (const cell of row) cells.push(numbers.get(cell) ?? FLOOR);
    return cells;
  };
  const columns = plan.grid[0].length;
  const goal = plan.doors?.length ? undefined : plan.goal;
  const indexOf = ({ row, column }: Cell): number => row * columns + column;
  const partitionsOn = (wanted: Partition['side']): number[] =>
    plan.partitions?.filter(({ side }) => side === wanted).map(indexOf) ?? [];
  const drawing = {
    rows: plan.grid.length,
    columns,
    cells: cellsOf(plan.grid),
    goal: typeof goal === 'object' ? cellsOf(goal) : [],
    exit: typeof goal === 'string' ? EDGES.indexOf(goal) : -1,
    gates: plan.gates.map(indexOf),
    rails: labels.map((label) => railOf(plan, label)),
    sofa: labels.indexOf(plan.sofa),
    count: COUNTS.indexOf(plan.count),
    groups: labels.map((label) => plan.alike?.findIndex((group) => group.includes(label)) ?? -1),
    doors: doorsOf(plan, labels),
    partitionsRight: partitionsOn('right'),
    partitionsBelow: partitionsOn('bottom'),
    ice: plan.floor === 'ice',
  };
  return using(new engine.Shop(drawing), (shop) => {
    const fault = shop.fault();
    if (fault) throw new PlanError('bad-plan', `The engine refused the plan: ${fault}.`);
    return use(shop);
  });
}

export function withBoard<Value>(engine: Engine, plan: ShopPlan, use: (board: ShopBoard) => Value): Value {
  return withShop(engine, plan, (shop) => using(new engine.ShopBoard(shop), use));
}

/** The plan with its pieces moved to where the engine's cells have them. Its `reading` no longer applies. */
export function rearranged(plan: ShopPlan, labels: string[], cells: number[]): ShopPlan {
  const grid = plan.grid.map((row, rowIndex) =>
    row.map((_, column) => {
      const piece = cells[rowIndex * row.length + column];
      if (piece === WALL) return '#';
      return piece === FLOOR ? '.' : labels[piece];
    }),
  );
  const moved = { ...plan, grid };
  delete moved.reading;
  return plan.doors ? withoutLeavers(moved, plan.doors) : moved;
}

/** Removes the pieces that have left from the rules. Their doors stay, so that the other doors keep their numbers. */
function withoutLeavers(plan: ShopPlan, doors: Door[]): ShopPlan {
  const present = new Set(plan.grid.flat());
  const kept = (labels: string[]): string[] => labels.filter((label) => present.has(label));
  const { alike: groups, ...rest } = plan;
  const alike = groups?.map(kept).filter((group) => group.length > 0) ?? [];
  return {
    ...rest,
    horizontal: kept(plan.horizontal),
    vertical: kept(plan.vertical),
    linked: kept(plan.linked),
    ...(alike.length > 0 && { alike }),
    doors: doors.map((door) => (door.pieces ? { ...door, pieces: kept(door.pieces) } : door)),
  };
}

/** Reads the engine's steps, such as `3UUL 0R`. */
export function stepsIn(text: string, labels: string[]): ShopStep[] {
  if (text === '') return [];
  return text.split(' ').map((word) => {
    const piece = Number.parseInt(word, 10);
    return { piece: labels[piece], path: word.slice(String(piece).length) };
  });
}
