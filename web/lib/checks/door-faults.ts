import type { Cell } from '../model/common-types.js';
import type { Fault } from '../model/fault.js';
import { MAX_DOORS } from '../model/limits.js';
import { doorCells, isAcross } from '../model/shop/doors.js';
import { piecesOf } from '../model/shop/pieces.js';
import type { Door, Grid, ShopPlan } from '../model/shop/types.js';
import { counted } from '../model/wording.js';

export const GOAL_WITH_DOOR = {
  code: 'goal-with-door',
  message: 'With doors, the goal is that their pieces leave. Delete the goal, or the doors.',
};

export function findDoorFault(
  { grid, goal, doors = [] }: ShopPlan,
  pieces: ReadonlyMap<string, Cell[]>,
): Fault | undefined {
  if (doors.length > MAX_DOORS) {
    const message = `The shop has ${doors.length} doors, past the limit of ${MAX_DOORS}.`;
    return { code: 'too-large', message, key: 'door', index: MAX_DOORS };
  }
  if (Array.isArray(goal) && piecesOf(goal).size > 0) return { ...GOAL_WITH_DOOR, key: 'goal' };
  for (const [index, door] of doors.entries()) {
    const unknown = door.pieces?.find((label) => !pieces.has(label));
    const fault = unknown
      ? { code: 'unknown-piece', message: `This door is for ${unknown}, which is not in the shop.` }
      : findPlaceFault(grid, door);
    if (fault) return { ...fault, key: 'door', index };
  }
  return undefined;
}

function findPlaceFault(grid: Grid, door: Door): Fault | undefined {
  const code = 'bad-door';
  const noun = isAcross(door) ? 'column' : 'row';
  const length = isAcross(door) ? grid[0].length : grid.length;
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
