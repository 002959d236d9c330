// Scores whole readings of a lattice, so that floors, tilings and families can be compared.
// The unit is half a clear border: a reading that goes against one loses 2.
import type { GameName } from '../../model/shop/types.js';
import { gatherEvidence, type Evidence } from './evidence.js';
import { isKlotskiSize, matchFamily, matchGame, type Family } from './families.js';
import { mean, ramp, ranked, sum } from '../numbers.js';
import { extentOf, isEnclosure, isRectangle, shapeOf, type Shape } from './shapes.js';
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
    const [first, second] = [owners[before] ?? FLOOR, owners[after] ?? FLOOR];
    if (first !== second) misfit += 2 * Math.max(0, -parted[index]);
    else if (first !== FLOOR) misfit += 2 * Math.max(0, parted[index]);
    else if (before !== OUTSIDE && after !== OUTSIDE) ruled.push(Math.max(-1, cut));
  });
  // The floor is ruled all over, or not at all.
  const ruling = mean(ruled);
  return misfit + 0.6 * sum(ruled.map((cut) => Math.abs(cut - ruling)));
}

function oddnessOf(shape: Shape, family: Family, { unevenness }: CellColours): number {
  if (family === 'klotski') return 0;
  if (family === 'walled' && (shape.size === 1 || isEnclosure(shape))) return 0;
  // A lone cell among vehicles is a wall, which is plain, or else the end of a vehicle.
  if (shape.size === 1) return 0.7 + (family === 'rush-hour' ? 1.5 * ramp(unevenness, 15, 40) : 0);
  const isLong = Math.max(shape.rows, shape.columns) > 3;
  return (isRectangle(shape) ? 0 : 0.7) + (isLong ? 1 : 0) + Math.min(4, Math.max(0, shape.size - 4) / 2);
}

function layoutOf(measurements: Measurements, evidence: Evidence, pieces: Tiling, game?: GameName): Layout[] {
  const { lattice } = measurements;
  const owners = evidence.bare.map(() => FLOOR);
  pieces.forEach((cells, index) => cells.forEach((cell) => (owners[cell] = index)));
  const shapes = pieces.map((cells) => shapeOf(cells, lattice.columns));
  const match = game ? matchGame(shapes, lattice, game) : matchFamily(shapes, lattice);
  if (!match) return [];
  const { family, bonus } = match;
  // With no floor among the pieces, what was taken for floor is the background.
  const covered = pieces.flat();
  const { rows, columns } = extentOf(covered, lattice.columns);
  const isInner = (cell: number) =>
    measurements.sides[cell].every(
      (index) => Math.min(measurements.borders[index].before, measurements.borders[index].after) !== OUTSIDE,
    );
  const isFloorAround =
    family !== 'klotski' &&
    lattice.rows > 6 &&
    !owners.some((owner, cell) => owner === FLOOR && isInner(cell));
  const crowding = 10 * ramp(1 - covered.length / (rows * columns), family === 'rush-hour' ? 0.2 : 0.1, 0);
  const oddness = sum(
    shapes.map((shape, index) => oddnessOf(shape, family, measurements.cells[pieces[index][0]])),
  );
  const score =
    evidence.appeal +
    bonus -
    misfitOf(measurements, evidence, owners) -
    oddness -
    crowding -
    (isFloorAround ? 5 : 0);
  return [{ measurements, evidence, pieces, shapes, owners, family, score }];
}

/** The readings of one lattice, best first. */
export function findLayouts(measurements: Measurements, game?: GameName): Layout[] {
  const { rows, columns } = measurements.lattice;
  const layouts = gatherEvidence(measurements).flatMap((evidence) => {
    const tilings = [followCuts(measurements, evidence)];
    if (isKlotskiSize(measurements.lattice))
      tilings.push(...fitBlocks(measurements, evidence, KLOTSKI_BLOCKS));
    else if (rows >= 5 && rows === columns)
      tilings.push(...fitBlocks(measurements, evidence, VEHICLES).slice(0, 3));
    return tilings
      .filter((pieces) => pieces.length > 0)
      .flatMap((pieces) => layoutOf(measurements, evidence, pieces, game));
  });
  return ranked(layouts);
}
