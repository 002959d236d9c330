import type { DeliveryPlan, Terrain } from '../model/delivery/types.js';
import type { Fault } from '../model/fault.js';
import { findCells } from '../model/grid.js';

export function findDeliveryFault({ grid }: DeliveryPlan): Fault | undefined {
  return findEndpointFault(grid, 'S', 'start') ?? findEndpointFault(grid, 'E', 'end');
}

function findEndpointFault(grid: Terrain[][], mark: Terrain, name: string): Fault | undefined {
  const cells = findCells(grid, (cell) => cell === mark);
  if (cells.length === 1) return undefined;
  return cells.length === 0
    ? { code: `no-${name}`, message: `The delivery map has no ${name}. Mark one cell ${mark}.` }
    : {
        code: `second-${name}`,
        message: `This is a second ${name}. A delivery map has one ${mark}.`,
        cells: [...cells.slice(1), cells[0]],
      };
}
