import type { Engine } from '../../engine/load.js';
import type { Cell } from '../../model/common-types.js';
import type { Courier, DeliveryPlan, Terrain } from '../../model/delivery/types.js';
import { startOf, withMap } from './map.js';

interface RemainingRoute {
  /** The fewest minutes to the end, and a route that takes them. Both are absent if the end cannot be reached. */
  minutes?: number;
  route?: string;
  /** The fewest minutes if the boxes are only walked over. */
  minutesWithoutBoxes?: number;
  /** The cells that the courier can reach, in reading order. */
  reachable: Cell[];
}

/** The best route from the courier's position, which is the start unless a board gives another. */
export function remainingRoute(
  engine: Engine,
  plan: DeliveryPlan,
  from: Courier = startOf(plan),
): RemainingRoute {
  const width = plan.grid[0].length;
  return withMap(engine, plan, (map) => {
    const found = map.search(from, true, Infinity);
    if (!found) throw new Error('The engine could not search the map from there.');
    return {
      minutes: found.minutes,
      route: found.route,
      minutesWithoutBoxes: map.search(from, false, Infinity)?.minutes,
      reachable: Array.from(found.cells, (cell) => ({ row: Math.floor(cell / width), column: cell % width })),
    };
  });
}

/** A shortest walk round the water from one cell to another, as a move list. Undefined if there is none. */
export function shortestWalk(engine: Engine, plan: DeliveryPlan, from: Cell, to: Cell): string | undefined {
  if ((plan.grid[to.row]?.[to.column] ?? 'W') === 'W') return undefined;
  if (from.row === to.row && from.column === to.column) return '';
  const grid = plan.grid.map((cells) => cells.map((cell): Terrain => (cell === 'W' ? 'W' : '.')));
  grid[from.row][from.column] = 'S';
  grid[to.row][to.column] = 'E';
  return remainingRoute(engine, { kind: 'delivery', grid }).route;
}
