// The engine knows pieces by number, and the user by label. This is the one place that translates.
import type { Shop } from '../../engine/generated/engine.js';
import type { Engine } from '../../engine/load.js';
import { using } from '../../engine/using.js';
import { PlanError } from '../../model/plan-error.js';
import { COUNTS, EDGES } from '../../model/shop/check.js';
import type { Grid, ShopPlan, ShopStep } from '../../model/shop/types.js';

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

/** Lends the plan to `use` in the engine's own form. */
export function withShop<Value>(
  engine: Engine,
  plan: ShopPlan,
  labels: string[],
  use: (shop: Shop) => Value,
): Value {
  const numbers = new Map(labels.map((label, piece) => [label, piece])).set('#', WALL);
  const cellsOf = (grid: Grid): number[] => grid.flat().map((cell) => numbers.get(cell) ?? FLOOR);
  const columns = plan.grid[0].length;
  const drawing = {
    rows: plan.grid.length,
    columns,
    cells: cellsOf(plan.grid),
    goal: typeof plan.goal === 'string' ? [] : cellsOf(plan.goal),
    exit: typeof plan.goal === 'string' ? EDGES.indexOf(plan.goal) : -1,
    gates: plan.gates.map(({ row, column }) => row * columns + column),
    rails: labels.map((label) => railOf(plan, label)),
    sofa: labels.indexOf(plan.sofa),
    count: COUNTS.indexOf(plan.count),
  };
  return using(new engine.Shop(drawing), (shop) => {
    const fault = shop.fault();
    if (fault) throw new PlanError('bad-plan', `The engine refused the plan: ${fault}.`);
    return use(shop);
  });
}

/** The plan with its pieces where the engine's cells have them. What was read no longer describes it. */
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
  return moved;
}

/** Reads the engine's steps, such as `3UUL 0R`. */
export function stepsIn(text: string, labels: string[]): ShopStep[] {
  if (text === '') return [];
  return text.split(' ').map((word) => {
    const piece = Number.parseInt(word, 10);
    return { piece: labels[piece], path: word.slice(String(piece).length) };
  });
}
