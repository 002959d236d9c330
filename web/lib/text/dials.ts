import type { ClocksPlan } from '../model/clocks/types.js';

export type Dials = ClocksPlan['dials'];

export const SIDE = 3;
/** How each notation writes 0, 1, 2 and 3 quarter turns past twelve. */
export const FACES: Record<Dials, string[]> = {
  hours: ['12', '3', '6', '9'],
  quarters: ['0', '1', '2', '3'],
};

export function quarterOf(text: string, dials: Dials): number {
  return FACES[dials].indexOf(text.replace(/^0(?=\d)/, ''));
}

export function countDials(values: string[], dials: Dials): number {
  return values.filter((value) => quarterOf(value, dials) >= 0).length;
}
