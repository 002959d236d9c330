import type { Cell, DeliveryPlan } from '../../../lib/index.js';
import { findCells, MAX_MAP_SIDE, type Terrain } from '../../../lib/internal.js';
import type { Side } from '../../session/puzzle.js';

export type Endpoint = 'S' | 'E';

export function sizeOf({ grid }: DeliveryPlan): { rows: number; columns: number } {
  return { rows: grid.length, columns: grid[0].length };
}

/** Undefined off the map. */
export function terrainAt({ grid }: DeliveryPlan, { row, column }: Cell): Terrain | undefined {
  return (grid[row] as Terrain[] | undefined)?.[column];
}

export function cellsOf({ grid }: DeliveryPlan, terrain: Terrain): Cell[] {
  return findCells(grid, (cell) => cell === terrain);
}

function isEndpoint(terrain: Terrain | undefined): terrain is Endpoint {
  return terrain === 'S' || terrain === 'E';
}

export function fill(plan: DeliveryPlan, cells: readonly Cell[], terrain: Terrain): DeliveryPlan {
  const grid = plan.grid.map((row) => [...row]);
  for (const { row, column } of cells) grid[row][column] = terrain;
  return { ...plan, grid };
}

/** Goes round the start and the end, which a broad stroke should not cost. */
export function paint(plan: DeliveryPlan, cells: readonly Cell[], terrain: Terrain): DeliveryPlan {
  return fill(
    plan,
    cells.filter((cell) => !isEndpoint(terrainAt(plan, cell))),
    terrain,
  );
}

/** Moves the start or the end to the last of these cells that the other does not hold. */
export function place(plan: DeliveryPlan, trail: readonly Cell[], endpoint: Endpoint): DeliveryPlan {
  const other = endpoint === 'S' ? 'E' : 'S';
  const target = trail.findLast((cell) => terrainAt(plan, cell) !== other);
  return target ? fill(fill(plan, cellsOf(plan, endpoint), '.'), [target], endpoint) : plan;
}

export function clear(plan: DeliveryPlan): DeliveryPlan {
  const grid = plan.grid.map((row) => row.map((terrain) => (isEndpoint(terrain) ? terrain : '.')));
  return { ...plan, title: undefined, grid };
}

/** Undefined past the limits. The old map's top left corner lands on `corner`. */
export function withSize(
  plan: DeliveryPlan,
  { rows, columns }: { rows: number; columns: number },
  corner: Cell = { row: 0, column: 0 },
): DeliveryPlan | undefined {
  if (![rows, columns].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_MAP_SIDE))
    return undefined;
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: columns },
      (_, column) => terrainAt(plan, { row: row - corner.row, column: column - corner.column }) ?? '.',
    ),
  );
  return { ...plan, grid };
}

export function resize(plan: DeliveryPlan, side: Side, change: 1 | -1): DeliveryPlan | undefined {
  const size = sizeOf(plan);
  size[side === 'top' || side === 'bottom' ? 'rows' : 'columns'] += change;
  return withSize(plan, size, { row: side === 'top' ? change : 0, column: side === 'left' ? change : 0 });
}
