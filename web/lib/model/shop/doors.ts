import type { Cell } from '../common-types.js';
import type { Fault } from '../fault.js';
import { MAX_DOORS } from '../limits.js';
import { counted } from '../wording.js';
import type { Door, Grid, ShopPlan } from './types.js';

function isAcross({ side }: Door): boolean {
  return side === 'top' || side === 'bottom';
}

function lengthOfSide(grid: Grid, door: Door): number {
  return isAcross(door) ? grid[0].length : grid.length;
}

/**
 * The cells beyond which a door lies: the outermost floor of each of its columns or rows that has any.
 * In a plan without a fault they are at least one, and in one straight line.
 */
export function doorCells(grid: Grid, door: Door): Cell[] {
  const lines = isAcross(door)
    ? grid[0].map((_, column) => grid.map((_, row) => ({ row, column })))
    : grid.map((cells, row) => cells.map((_, column) => ({ row, column })));
  const isFloor = ({ row, column }: Cell) => grid[row][column] !== '#';
  const isNear = door.side === 'top' || door.side === 'left';
  return lines
    .slice(door.first, (door.last ?? Infinity) + 1)
    .flatMap((cells) => (isNear ? cells.find(isFloor) : cells.findLast(isFloor)) ?? []);
}

export function findDoorFault(
  { grid, doors = [] }: ShopPlan,
  pieces: ReadonlyMap<string, Cell[]>,
): Fault | undefined {
  if (doors.length > MAX_DOORS) {
    const message = `The shop has ${doors.length} doors, past the limit of ${MAX_DOORS}.`;
    return { code: 'too-large', message, key: 'door', index: MAX_DOORS };
  }
  for (const [index, door] of doors.entries()) {
    const stranger = door.pieces?.find((label) => !pieces.has(label));
    const fault = stranger
      ? { code: 'unknown-piece', message: `This door is for ${stranger}, which is not in the shop.` }
      : findPlaceFault(grid, door);
    if (fault) return { ...fault, key: 'door', index };
  }
  return undefined;
}

function findPlaceFault(grid: Grid, door: Door): Fault | undefined {
  const code = 'bad-door';
  const noun = isAcross(door) ? 'column' : 'row';
  const length = lengthOfSide(grid, door);
  if (door.last !== undefined && door.last >= length) {
    const message = `The ${door.side} door reaches ${noun} ${door.last + 1}, but the shop has ${counted(length, noun)}.`;
    return { code, message };
  }
  const cells = doorCells(grid, door);
  if (cells.length === 0) return { code, message: `The ${door.side} door has only wall behind it.` };
  const [depth, along] = isAcross(door) ? (['row', 'column'] as const) : (['column', 'row'] as const);
  const step = cells.find((cell) => cell[depth] !== cells[0][depth]);
  if (!step) return undefined;
  const message = `The ${door.side} door is not straight: the floor ends elsewhere in ${noun} ${step[along] + 1} than in ${noun} ${cells[0][along] + 1}. Give each straight part a door of its own.`;
  return { code, message, cells: [step, ...cells.filter((cell) => cell !== step)] };
}
