// Scores whole readings of a lattice, so that floors, tilings and families can be compared.
// The unit is half a clear border: a reading that goes against one loses 2.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { CARD_SIDE } from '../../games/rush-hour.js';
import type { GameName } from '../../model/shop/types.js';
import { gatherEvidence, type Evidence } from './evidence.js';
import { isKlotskiSize, matchFamily, matchGame, SMALLEST_LOT, type Family } from './families.js';
import { mean, ramp, ranked, sum } from '../numbers.js';
import { isEnclosure, isRectangle, shapeOf, type Shape } from './shapes.js';
import { OUTSIDE, type CellColours, type Measurements } from './measure.js';
import { CELL_WEIGHT, fitBlocks, followCuts, type Block, type Tiling } from './tiling.js';

export interface Layout {
  measurements: Measurements;
  evidence: Evidence;
  pieces: Tiling;
  shapes: Shape[];
  /** For each cell, the index of its piece, or `FLOOR`. */
  owners: number[];
  family: Family;
  score: number;
}

export const FLOOR = -1;
/** What each unusual feature of a piece costs. */
const ODDNESS = { single: 0.7, patternedWall: 1.5, bent: 0.7, long: 1, perExtraCell: 0.5, mostForBulk: 4 };
/** The unevenness at which a cell begins to count as patterned, and at which it counts in full. */
const PATTERNED = [15, 40] as const;
const UNEVEN_RULING = 0.6;
/** A board with a smaller share of floor than `floor` (`lotFloor` for Rush Hour) has a penalty of up to `cost`. */
const CROWDING = { cost: 10, floor: 0.1, lotFloor: 0.2 };
const FLOOR_AROUND = 5;
const LOT_TILINGS = 3;

const bothWays = (length: number, cost: number): Block[] => [
  { rows: 1, columns: length, cost },
  { rows: length, columns: 1, cost },
];
const VEHICLES = [
  ...bothWays(2, 0.3),
  ...bothWays(3, 0.4),
  ...bothWays(4, 2.5),
  { rows: 1, columns: 1, cost: 2 },
];
const KLOTSKI_BLOCKS = [
  ...bothWays(2, 0.3),
  { rows: 1, columns: 1, cost: 0.3 },
  { rows: 2, columns: 2, cost: 0.3 },
];

export const ownerOf = (owners: readonly number[], cell: number): number =>
  cell === OUTSIDE ? FLOOR : owners[cell];

/** How much of the evidence goes against the reading. */
function misfitOf({ borders }: Measurements, { bare, parted }: Evidence, owners: readonly number[]): number {
  let misfit = sum(
    bare.map((value, cell) => {
      const support = owners[cell] === FLOOR ? value : -value;
      return 1 - support + CELL_WEIGHT * Math.max(0, -support);
    }),
  );
  const ruled: number[] = [];
  borders.forEach(({ before, after, cut }, index) => {
    const first = ownerOf(owners, before);
    const second = ownerOf(owners, after);
    if (first !== second) misfit += 2 * Math.max(0, -parted[index]);
    else if (first !== FLOOR) misfit += 2 * Math.max(0, parted[index]);
    else if (before !== OUTSIDE && after !== OUTSIDE) ruled.push(Math.max(-1, cut));
  });
  // Either all of the floor has grid lines or none of it has.
  const ruling = mean(ruled);
  return misfit + UNEVEN_RULING * sum(ruled.map((cut) => Math.abs(cut - ruling)));
}

function oddnessOf(shape: Shape, family: Family, { unevenness }: CellColours): number {
  if (family === 'klotski') return 0;
  if (family === 'walled' && (shape.size === 1 || isEnclosure(shape))) return 0;
  // A single cell among vehicles is a wall if it is plain. If it is patterned, it is probably the end of a vehicle.
  if (shape.size === 1)
    return (
      ODDNESS.single + (family === 'rush-hour' ? ODDNESS.patternedWall * ramp(unevenness, ...PATTERNED) : 0)
    );
  const bulk = Math.min(ODDNESS.mostForBulk, ODDNESS.perExtraCell * Math.max(0, shape.size - 4));
  const isLong = Math.max(shape.rows, shape.columns) > 3;
  return (isRectangle(shape) ? 0 : ODDNESS.bent) + (isLong ? ODDNESS.long : 0) + bulk;
}

function layoutOf(measurements: Measurements, evidence: Evidence, pieces: Tiling, game?: GameName): Layout[] {
  const { lattice } = measurements;
  const owners = evidence.bare.map(() => FLOOR);
  pieces.forEach((cells, index) => cells.forEach((cell) => (owners[cell] = index)));
  const shapes = pieces.map((cells) => shapeOf(cells, lattice.columns));
  const match = game ? matchGame(shapes, lattice, game) : matchFamily(shapes, lattice);
  if (!match) return [];
  const { family, bonus } = match;
  // If there is no floor among the pieces, the colour that was taken for floor is really the background.
  const covered = owners.map((_, cell) => cell).filter((cell) => owners[cell] !== FLOOR);
  const { rows, columns } = shapeOf(covered, lattice.columns);
  const isInner = (cell: number) =>
    measurements.sides[cell].every(
      (index) => Math.min(measurements.borders[index].before, measurements.borders[index].after) !== OUTSIDE,
    );
  const isFloorAround =
    family !== 'klotski' &&
    lattice.rows > CARD_SIDE &&
    !owners.some((owner, cell) => owner === FLOOR && isInner(cell));
  const crowding =
    CROWDING.cost *
    ramp(
      1 - covered.length / (rows * columns),
      family === 'rush-hour' ? CROWDING.lotFloor : CROWDING.floor,
      0,
    );
  const oddness = sum(
    shapes.map((shape, index) => oddnessOf(shape, family, measurements.cells[pieces[index][0]])),
  );
  const score =
    evidence.appeal +
    bonus -
    misfitOf(measurements, evidence, owners) -
    oddness -
    crowding -
    (isFloorAround ? FLOOR_AROUND : 0);
  return [{ measurements, evidence, pieces, shapes, owners, family, score }];
}

/** The readings of one lattice, best first. */
export function findLayouts(measurements: Measurements, game?: GameName): Layout[] {
  const { rows, columns } = measurements.lattice;
  const layouts = gatherEvidence(measurements).flatMap((evidence) => {
    const tilings = [followCuts(measurements, evidence)];
    if (isKlotskiSize(measurements.lattice))
      tilings.push(...fitBlocks(measurements, evidence, KLOTSKI_BLOCKS));
    else if (rows >= SMALLEST_LOT && rows === columns)
      tilings.push(...fitBlocks(measurements, evidence, VEHICLES).slice(0, LOT_TILINGS));
    return tilings
      .filter((pieces) => pieces.length > 0)
      .flatMap((pieces) => layoutOf(measurements, evidence, pieces, game));
  });
  return ranked(layouts);
}
