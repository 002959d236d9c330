// Tells what only looks like a piece from what can move: walls, the gates in them, and a goal painted on the floor.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { chroma, distance, medianColour, type Colour } from '../colour.js';
import type { Frame } from './frame.js';
import { cellSize } from '../lattice.js';
import { FLOOR, type Layout } from './layouts.js';
import { mean, median, quantile, range } from '../numbers.js';
import { hasOwnOutline } from './outlines.js';
import type { Raster } from '../raster.js';
import { isEnclosure, type Shape } from './shapes.js';
import type { Lattice } from '../types.js';

/** A wall is this close to the frame in colour, and paint on the floor this close to the floor. */
const WALL_MATCH = 4;
const PAINT_MATCH = 22;
const FAINTEST_MARK = 9;
const CORNER = { from: 0.04, to: 0.1 };
/**
 * The test for a bolted square, which is dull in colour. The faintest bolts tried have a contrast of about 5. A
 * likeness is at most 1.
 */
const MOTIF = { patches: 12, margin: 0.07, faintest: 3, likeness: 0.7, mostChroma: 60 };
/** The lattice's cells may be too large or too small by these ratios. */
const PITCH_ERRORS = [1, 0.97, 1.03, 0.94, 1.06, 0.91, 1.09];
const CORNER_MATCH = 3 * WALL_MATCH;
const UNLIKE_PAINT = 1.5 * PAINT_MATCH;
/** The share of a wall that must have the frame's colour, and the strongest evidence of a piece that paint can give. */
const WALL_SHARE = 0.25;
const FAINTLY_COVERED = -0.7;
/** If a larger share of the pieces looks like walls, that is only the game's style of drawing. */
const MOST_FIXED = { bolted: 1 / 3, framed: 1 / 4 };

export interface Piece {
  cells: number[];
  shape: Shape;
  colour: Colour;
  /** How far its patches typically are from that colour. */
  spread: number;
}

export interface Contents {
  pieces: Piece[];
  walls: number[];
  /** The walls that are known only by their pattern. */
  boltedWalls: number[];
  gates: number[];
  floorColour: Colour;
  /** Floor with a dot or a tint. */
  marks: number[];
  /** The wall that runs round the pieces, if there is one. */
  enclosure?: Shape;
}

function liesOn({ top, left, rows, columns }: Shape, row: number, column: number): boolean {
  const [down, across] = [row - top, column - left];
  const isWithin = down >= 0 && down < rows && across >= 0 && across < columns;
  return isWithin && (down % (rows - 1) === 0 || across % (columns - 1) === 0);
}

/** A wall fills its cells to their corners, whereas a piece that must slide has an outline or a gap. */
function fillsItsCorners({ cells, colour }: Piece, raster: Raster, lattice: Lattice): boolean {
  const [width, height] = cellSize(lattice);
  const [first, last] = [cells[0], cells[cells.length - 1]];
  // For any shape, the top left of its first cell and the bottom right of its last are outer corners.
  return [
    [first, CORNER.from],
    [last, 1 - CORNER.to],
  ].some(([cell, inset]) => {
    const left = lattice.box[0] + ((cell % lattice.columns) + inset) * width;
    const top = lattice.box[1] + (Math.floor(cell / lattice.columns) + inset) * height;
    const side = CORNER.to - CORNER.from;
    return distance(raster.mean(left, top, left + side * width, top + side * height), colour) < CORNER_MATCH;
  });
}

/**
 * A cell's brightness in small patches. The means of the rows and columns are subtracted, which cancels stripes and
 * shading.
 */
function motifOf([across, down]: number[], raster: Raster, lattice: Lattice): number[] {
  const [width, height] = cellSize(lattice);
  const share = (patch: number) => MOTIF.margin + ((1 - 2 * MOTIF.margin) * patch) / MOTIF.patches;
  const x = (patch: number) => lattice.box[0] + (across + share(patch)) * width;
  const y = (patch: number) => lattice.box[1] + (down + share(patch)) * height;
  const places = range(MOTIF.patches);
  const rows = places.map((row) => {
    const lights = places.map((column) => mean(raster.mean(x(column), y(row), x(column + 1), y(row + 1))));
    return lights.map((light) => light - mean(lights));
  });
  const columnMeans = places.map((column) => mean(rows.map((row) => row[column])));
  return rows.flatMap((row) => row.map((light, column) => light - columnMeans[column]));
}

/** Fixed squares that stand side by side each have the same bolts or cross, while a piece's two ends differ. */
function repeatsAMotif({ cells, colour }: Piece, raster: Raster, lattice: Lattice): boolean {
  if (cells.length === 1 || chroma(colour) > MOTIF.mostChroma) return false;
  const [origin, ...others] = cells.map((cell) => [
    cell % lattice.columns,
    Math.floor(cell / lattice.columns),
  ]);
  const product = (a: number[], b: number[]) => mean(a.map((light, patch) => light * b[patch]));
  const first = motifOf(origin, raster, lattice);
  const isRepeatedAt = (place: number[], ratio: number): boolean => {
    const other = motifOf(
      place.map((at, axis) => origin[axis] + ratio * (at - origin[axis])),
      raster,
      lattice,
    );
    return 2 * product(first, other) > MOTIF.likeness * (product(first, first) + product(other, other));
  };
  return (
    product(first, first) > MOTIF.faintest ** 2 &&
    PITCH_ERRORS.some((ratio) => others.every((place) => isRepeatedAt(place, ratio)))
  );
}

export function findContents(
  { measurements, evidence, pieces, shapes, owners, family }: Layout,
  frame: Frame,
  raster: Raster,
): Contents {
  const { cells: views, lattice } = measurements;
  const found = pieces.map((cells, index): Piece => {
    const colour = medianColour(cells.map((cell) => views[cell].colour));
    const strays = cells.flatMap((cell) => views[cell].patches.map((patch) => distance(patch, colour)));
    return { cells, shape: shapes[index], colour, spread: median(strays) };
  });
  // The colour that was tried as floor may have come from a cell with a mark on it.
  const floors = [
    ...evidence.floor,
    medianColour(views.filter((_, cell) => owners[cell] === FLOOR).map(({ colour }) => colour)),
  ];
  const fromFloor = (colour: Colour) => Math.min(...floors.map((floor) => distance(colour, floor)));
  const wall = found.find(({ shape }) => isEnclosure(shape));

  const frameColours = frame.colours;
  const framed = found.filter(
    (piece) =>
      frameColours.some(
        (colour) =>
          quantile(
            views[piece.cells[0]].patches.map((patch) => distance(patch, colour)),
            WALL_SHARE,
          ) < WALL_MATCH,
      ) &&
      fromFloor(piece.colour) > UNLIKE_PAINT &&
      fillsItsCorners(piece, raster, lattice),
  );
  // If the pieces are of the same wood as the frame, its colour is no evidence of a wall.
  const isFrameWall =
    family === 'shop'
      ? framed.length < found.length
      : family === 'rush-hour' && framed.length <= MOST_FIXED.framed * found.length;
  const repeating =
    family === 'klotski' ? [] : found.filter((piece) => repeatsAMotif(piece, raster, lattice));
  // In some games every piece is made of identical squares.
  const bolted =
    repeating.length <= MOST_FIXED.bolted * found.filter(({ shape }) => shape.size > 1).length
      ? repeating
      : [];
  const walls = found.filter(
    (piece) =>
      piece === wall ||
      bolted.includes(piece) ||
      (isFrameWall && framed.includes(piece)) ||
      (family === 'rush-hour' && piece.shape.size === 1),
  );
  const gates = found.filter(
    ({ shape, colour }) =>
      wall &&
      shape.size <= 2 &&
      liesOn(wall.shape, shape.top, shape.left) &&
      distance(colour, wall.colour) > PAINT_MATCH &&
      found.every(
        (other) =>
          distance(colour, other.colour) > PAINT_MATCH ||
          liesOn(wall.shape, other.shape.top, other.shape.left),
      ),
  );
  const standsOut = median(found.map(({ colour }) => fromFloor(colour))) > UNLIKE_PAINT;
  const paint = found
    .filter(({ cells }) => !evidence.outlined.includes(cells[0]))
    .filter(({ cells, colour }) => family !== 'shop' || !hasOwnOutline(measurements, cells, colour))
    .filter(
      (piece) =>
        (family === 'shop' && standsOut && !walls.includes(piece) && fromFloor(piece.colour) < PAINT_MATCH) ||
        (family === 'walled' && piece.cells.every((cell) => evidence.bare[cell] > FAINTLY_COVERED)),
    );
  const dots = range(lattice.rows * lattice.columns).filter(
    (cell) => owners[cell] === FLOOR && fromFloor(views[cell].centre) > FAINTEST_MARK,
  );

  const cellsOf = (some: Piece[]) => some.flatMap(({ cells }) => cells);
  return {
    pieces: found.filter((piece) => ![walls, gates, paint].some((fixtures) => fixtures.includes(piece))),
    walls: cellsOf(walls),
    boltedWalls: cellsOf(bolted),
    gates: cellsOf(gates),
    floorColour: floors[0],
    marks: [...cellsOf(paint), ...dots],
    enclosure: wall?.shape,
  };
}
