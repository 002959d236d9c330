import { badField, isArrayOf, type PuzzleChecks } from '../fault.js';
import { oneOf } from '../wording.js';
import type { ClocksPlan } from './types.js';

export const DIAL_COUNT = 9;
export const NOTATIONS: readonly ClocksPlan['dials'][] = ['hours', 'quarters'];

export const clocksChecks: PuzzleChecks<ClocksPlan> = {
  checkFields,
  // Every position of the dials can be solved.
  findFault: () => undefined,
};

function checkFields({ quarters, dials }: Record<string, unknown>): void {
  const isQuarter = (value: unknown): value is number => [0, 1, 2, 3].some((quarter) => quarter === value);
  if (!isArrayOf(quarters, isQuarter) || quarters.length !== DIAL_COUNT) {
    throw badField('quarters', 'nine whole numbers from 0 to 3');
  }
  if (!NOTATIONS.some((notation) => notation === dials)) throw badField('dials', oneOf(NOTATIONS));
}
