// The kinds of board that games have, and how much likelier each is than an arbitrary shop.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { KLOTSKI_HEIGHT, KLOTSKI_WIDTH } from '../../games/klotski.js';
import { CARD_SIDE } from '../../games/rush-hour.js';
import type { GameName } from '../../model/shop/types.js';
import { sum } from '../numbers.js';
import { isEnclosure, isRectangle, isSquare, isStraight, type Shape } from './shapes.js';
import type { Size } from '../types.js';

const BONUS = {
  classicKlotski: 12,
  klotskiSet: 10.5,
  klotski: 2,
  card: 10,
  largeLot: 6,
  smallLot: 2,
  walled: 18,
};
/** Single cells among vehicles are walls, and few levels have more than two. */
const WALLS = { usual: 2, cost: 1, extraCost: 2 };
export const SMALLEST_LOT = 5;

export type Family = 'rush-hour' | 'klotski' | 'walled' | 'shop';

interface FamilyMatch {
  family: Family;
  /** In the units of the evidence, where a clear border counts 2. */
  bonus: number;
}

export const isKlotskiSize = ({ rows, columns }: Size): boolean =>
  Math.max(rows, columns) === KLOTSKI_HEIGHT && Math.min(rows, columns) === KLOTSKI_WIDTH;

export function matchFamily(shapes: readonly Shape[], size: Size): FamilyMatch {
  const { rows, columns } = size;
  const singles = shapes.filter((shape) => shape.size === 1).length;
  if (isKlotskiSize(size) && shapes.filter(isSquare).length === 1) {
    const isClassic =
      shapes.filter((shape) => shape.size > 2).length === 1 &&
      sum(shapes.map((shape) => shape.size)) === rows * columns - 2;
    if (isClassic)
      return { family: 'klotski', bonus: singles === 4 ? BONUS.classicKlotski : BONUS.klotskiSet };
    if (rows > columns) return { family: 'klotski', bonus: BONUS.klotski };
  }
  const vehicles = shapes.length - singles;
  const areVehicles = shapes.every((shape) => isStraight(shape) && shape.size <= 4);
  if (areVehicles && vehicles >= 2 && singles <= vehicles / 2 && Math.min(rows, columns) >= SMALLEST_LOT) {
    const ofSide = rows === CARD_SIDE ? BONUS.card : rows > CARD_SIDE ? BONUS.largeLot : BONUS.smallLot;
    const ofWalls = WALLS.cost * singles + WALLS.extraCost * Math.max(0, singles - WALLS.usual);
    return { family: 'rush-hour', bonus: (rows === columns ? ofSide : 0) - ofWalls };
  }
  // A wall with nothing beyond it is only a frame.
  const wall = shapes.find(isEnclosure);
  if (wall && wall.rows * wall.columns < rows * columns && shapes.some(isSquare))
    return { family: 'walled', bonus: BONUS.walled };
  return { family: 'shop', bonus: 0 };
}

/** The match where the caller has named the game. It is undefined if the shapes cannot be that game's. */
export function matchGame(shapes: readonly Shape[], size: Size, game: GameName): FamilyMatch | undefined {
  const match = matchFamily(shapes, size);
  if (game === match.family || (game === 'shop' && match.family === 'walled')) return match;
  // A shop may have any pieces, so the pieces of a known game keep their bonus.
  if (game === 'shop') return { ...match, family: game };
  if (game === 'rush-hour' && shapes.every(isStraight)) return { family: game, bonus: 0 };
  if (game === 'klotski' && shapes.every(isRectangle) && shapes.some(isSquare))
    return { family: game, bonus: 0 };
  return undefined;
}
