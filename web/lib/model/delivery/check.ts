import { checkGridField, type Fault, type PuzzleChecks } from '../fault.js';
import { findCells } from '../grid.js';
import { MAX_MAP_SIDE } from '../limits.js';
import type { DeliveryPlan, Terrain } from './types.js';

const TERRAINS: ReadonlySet<string | undefined> = new Set<Terrain>(['S', 'E', 'W', 'B', '.']);
export const LEGEND = 'S (start), E (end), W (water), B (box) and "." (ground)';

export const deliveryChecks: PuzzleChecks<DeliveryPlan> = {
  checkFields: ({ grid }) => {
    checkGridField(grid, { field: 'grid', maxSide: MAX_MAP_SIDE, cells: LEGEND, isCell: isTerrain });
  },
  findFault: ({ grid }) => findEndpointFault(grid, 'S', 'start') ?? findEndpointFault(grid, 'E', 'end'),
};

export function isTerrain(cell: string | undefined): cell is Terrain {
  return TERRAINS.has(cell);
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
