// The kinds of board that games have, and how much likelier each is than an arbitrary shop.
import { sum } from './numbers.js';
import { isEnclosure, isSquare, isStraight, type Shape } from './shapes.js';
import type { Size } from './types.js';

export type Family = 'rush-hour' | 'klotski' | 'walled' | 'shop';

export interface Likeness {
  family: Family;
  /** In the units of the evidence, where a clear border counts 2. */
  bonus: number;
}

export const isKlotskiSize = ({ rows, columns }: Size): boolean =>
  rows * columns === 20 && Math.min(rows, columns) === 4;

export function likenessOf(shapes: readonly Shape[], size: Size): Likeness {
  const { rows, columns } = size;
  const singles = shapes.filter((shape) => shape.size === 1).length;
  if (isKlotskiSize(size) && shapes.filter(isSquare).length === 1) {
    const isClassic =
      shapes.filter((shape) => shape.size > 2).length === 1 && sum(shapes.map((shape) => shape.size)) === 18;
    if (isClassic) return { family: 'klotski', bonus: singles === 4 ? 12 : 10.5 };
    if (rows > columns) return { family: 'klotski', bonus: 2 };
  }
  const vehicles = shapes.length - singles;
  const areVehicles = shapes.every((shape) => isStraight(shape) && shape.size <= 4);
  if (areVehicles && vehicles >= 2 && singles <= vehicles / 2 && Math.min(rows, columns) >= 5) {
    return {
      family: 'rush-hour',
      bonus:
        (rows !== columns ? 0 : rows === 6 ? 10 : rows > 6 ? 6 : 2) - singles - 2 * Math.max(0, singles - 2),
    };
  }
  // A wall with nothing beyond it is only a frame.
  const wall = shapes.find(isEnclosure);
  if (wall && wall.rows * wall.columns < rows * columns && shapes.some(isSquare))
    return { family: 'walled', bonus: 18 };
  return { family: 'shop', bonus: 0 };
}
