import type { Cell, DeliveryPlan } from '../../../lib/index.js';
import { MAX_MAP_SIDE, type Terrain } from '../../../lib/internal.js';
import type { Side } from '../../session/puzzle.js';
import { at, cellsOf, filled, grown, resized, type Size } from '../../board/geometry.js';

type Endpoint = 'S' | 'E';

function isEndpoint(terrain: Terrain | undefined): terrain is Endpoint {
  return terrain === 'S' || terrain === 'E';
}

export function fill(plan: DeliveryPlan, cells: readonly Cell[], terrain: Terrain): DeliveryPlan {
  return { ...plan, grid: filled(plan.grid, cells, terrain) };
}

/** Skips the start and the end, so that a broad stroke does not erase them. */
export function paint(plan: DeliveryPlan, cells: readonly Cell[], terrain: Terrain): DeliveryPlan {
  const free = cells.filter((cell) => !isEndpoint(at(plan.grid, cell)));
  return fill(plan, free, terrain);
}

/** Moves the start or the end to the last of these cells that the other one does not occupy. */
export function place(plan: DeliveryPlan, trail: readonly Cell[], endpoint: Endpoint): DeliveryPlan {
  const other = endpoint === 'S' ? 'E' : 'S';
  const target = trail.findLast((cell) => at(plan.grid, cell) !== other);
  return target ? fill(fill(plan, cellsOf(plan.grid, endpoint), '.'), [target], endpoint) : plan;
}

export function clear(plan: DeliveryPlan): DeliveryPlan {
  const grid = plan.grid.map((row) => row.map((terrain) => (isEndpoint(terrain) ? terrain : '.')));
  return { ...plan, title: undefined, grid };
}

/** Undefined past the limits. */
export function withSize(plan: DeliveryPlan, size: Size, corner?: Cell): DeliveryPlan | undefined {
  const fits = Object.values(size).every(
    (side) => Number.isInteger(side) && side >= 1 && side <= MAX_MAP_SIDE,
  );
  return fits ? { ...plan, grid: resized(plan.grid, size, corner) } : undefined;
}

export function resize(plan: DeliveryPlan, side: Side, change: 1 | -1): DeliveryPlan | undefined {
  return withSize(plan, ...grown(plan.grid, side, change));
}
