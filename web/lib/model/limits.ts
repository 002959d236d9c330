import { type Place, PlanError } from './plan-error.js';

export const MAX_TEXT_BYTES = 1024 * 1024;
export const MAX_SHOP_SIDE = 32;
export const MAX_MAP_SIDE = 64;
export const MAX_PIECES = 128;
export const MAX_DOORS = 128;
export const MAX_LABEL_LENGTH = 3;
export const MAX_NESTING = 16;
export const MAX_MOVES = 50_000;
/** Room for the largest map as an array with one cell on each line, and a little more. */
export const MAX_PLAN_LINES = 5_000;

export const GRID_LIMITS = `a shop may have ${MAX_SHOP_SIDE} by ${MAX_SHOP_SIDE} cells and a delivery map ${MAX_MAP_SIDE} by ${MAX_MAP_SIDE}`;

export function gridTooLarge(place: Place): PlanError {
  return new PlanError('too-large', `The grid is past the limit: ${GRID_LIMITS}.`, place);
}

export function tooManyMoves(place?: Place): PlanError {
  return new PlanError('too-large', `The list is past the limit of ${MAX_MOVES} moves.`, place);
}

export function checkText(text: unknown): asserts text is string {
  if (typeof text !== 'string') throw new PlanError('not-text', 'Expected text.');
  // A UTF-16 unit takes one to three bytes in UTF-8, so most texts can be judged without encoding them.
  const isTooLong =
    text.length > MAX_TEXT_BYTES ||
    (text.length * 3 > MAX_TEXT_BYTES && new TextEncoder().encode(text).length > MAX_TEXT_BYTES);
  if (isTooLong) throw new PlanError('too-large', 'The text is past the limit of 1 MB.');
}
