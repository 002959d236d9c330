import type { Cell, ClocksPlan, ClocksStep } from '../../../lib/index.js';

export const SIDE = 3;
export const LETTERS = 'ABCDEFGHI';

/** The dials that a key turns, as the engine gives them. */
export type Wiring = (key: number) => readonly number[];

export function dialAt({ row, column }: Cell): number {
  return row * SIDE + column;
}

export function cellOf(dial: number): Cell {
  return { row: Math.floor(dial / SIDE), column: dial % SIDE };
}

export function hourOf(quarters: number): number {
  return 3 * (quarters % 4) || 12;
}

/** Each dial's quarter turns when `done` steps, perhaps a fraction, are done. They count on past twelve. */
export function turnsAfter(
  plan: ClocksPlan,
  steps: readonly ClocksStep[],
  done: number,
  wiring: Wiring,
): number[] {
  const turns = [...plan.quarters];
  for (let index = 0; index < done; index++) {
    for (const dial of wiring(steps[index].key)) turns[dial] += Math.min(1, done - index);
  }
  return turns;
}

/** Changes each dial among these cells once. */
export function setDials(
  plan: ClocksPlan,
  cells: readonly Cell[],
  change: (quarters: number) => number,
): ClocksPlan {
  const chosen = new Set(cells.map(dialAt));
  return {
    ...plan,
    quarters: plan.quarters.map((value, dial) => (chosen.has(dial) ? change(value) % 4 : value)),
  };
}
