import type { ClocksPlan } from './types.js';

export type Notation = ClocksPlan['dials'];

export const DIAL_COUNT = 9;
export const DIALS_IN_ROW = 3;
export const NOTATIONS: readonly Notation[] = ['hours', 'quarters'];
/** How each notation writes 0, 1, 2 and 3 quarter turns past twelve. */
export const FACES: Record<Notation, string[]> = {
  hours: ['12', '3', '6', '9'],
  quarters: ['0', '1', '2', '3'],
};
