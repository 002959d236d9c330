// Tells what only looks like a piece from what can move: walls, the gates in them, and a goal painted on the floor.
import { distance, medianColour, type Colour } from '../colour.js';
import type { Frame } from './frame.js';
import { cellSize } from '../lattice.js';
import { FLOOR, type Layout } from './layouts.js';
import { median, quantile, range } from '../numbers.js';
import type { Raster } from '../raster.js';
import { isEnclosure, type Shape } from './shapes.js';
import type { Lattice } from '../types.js';

/** A wall is this close to the frame in colour, and paint on the floor this close to the floor. */
const WALL_MATCH = 4;
const PAINT_MATCH = 22;
const FAINTEST_MARK = 9;
const CORNER = { from: 0.04, to: 0.1 };

export interface Piece {
  cells: number[];
  shape: Shape;
  colour: Colour;
}

export interface Contents {
  pieces: Piece[];
  walls: number[];
  gates: number[];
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

/** A wall fills its cells to their corners, where a piece that must slide has an outline or a gap. */
function fillsItsCorners({ cells, colour }: Piece, raster: Raster, lattice: Lattice): boolean {
  const [width, height] = cellSize(lattice);
  const [first, last] = [cells[0], cells[cells.length - 1]];
  // The top left corner of its first cell and the bottom right of its last are corners of any shape.
  return [
    [first, CORNER.from],
    [last, 1 - CORNER.to],
  ].some(([cell, inset]) => {
    const left = lattice.box[0] + ((cell % lattice.columns) + inset) * width;
    const top = lattice.box[1] + (Math.floor(cell / lattice.columns) + inset) * height;
    const side = CORNER.to - CORNER.from;
    return (
      distance(raster.mean(left, top, left + side * width, top + side * height), colour) < 3 * WALL_MATCH
    );
  });
}

export function findContents(
  { measurements, evidence, pieces, shapes, owners, family }: Layout,
  frame: Frame,
  raster: Raster,
): Contents {
  const { cells: views, lattice } = measurements;
  const found = pieces.map((cells, index): Piece => {
    return { cells, shape: shapes[index], colour: medianColour(cells.map((cell) => views[cell].colour)) };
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
            0.25,
          ) < WALL_MATCH,
      ) &&
      fromFloor(piece.colour) > 1.5 * PAINT_MATCH &&
      fillsItsCorners(piece, raster, lattice),
  );
  // Where pieces are of the frame's wood, its colour says nothing.
  const isFrameWall =
    family === 'shop'
      ? framed.length < found.length
      : family === 'rush-hour' && framed.length <= found.length / 4;
  const walls = found.filter(
    (piece) =>
      piece === wall ||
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
  const standsOut = median(found.map(({ colour }) => fromFloor(colour))) > 1.5 * PAINT_MATCH;
  const paint = found.filter(
    (piece) =>
      (family === 'shop' && standsOut && !walls.includes(piece) && fromFloor(piece.colour) < PAINT_MATCH) ||
      (family === 'walled' && piece.cells.every((cell) => evidence.bare[cell] > -0.7)),
  );
  const dots = range(lattice.rows * lattice.columns).filter(
    (cell) => owners[cell] === FLOOR && fromFloor(views[cell].centre) > FAINTEST_MARK,
  );

  const cellsOf = (some: Piece[]) => some.flatMap(({ cells }) => cells);
  return {
    pieces: found.filter((piece) => ![walls, gates, paint].some((fixtures) => fixtures.includes(piece))),
    walls: cellsOf(walls),
    gates: cellsOf(gates),
    marks: [...cellsOf(paint), ...dots],
    enclosure: wall?.shape,
  };
}
