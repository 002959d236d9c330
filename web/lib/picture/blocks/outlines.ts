// Finds pieces that have nearly the floor's colour, as in a line drawing or for a white piece on a white floor. A line
// encloses such a piece, but also a pocket of floor. Three signs tell them apart: an outline of its own, a label and a
// tint.
import { distance, medianColour, type Colour, WHITE } from '../colour.js';
import { mean, quantile } from '../numbers.js';
import { type Border, type Measurements } from './measure.js';
import { connectedCells } from './tiling.js';

// These were set on the difficult boards that docs/contributing/picture-reader.md lists.
/** In cells. A piece's own outline lies inside its cells on nearly every side, and a pocket's does not. */
const OWN_OUTLINE = { meanDepth: 0.035, mostSides: 0.015 };
const FAINTEST_LINE = 15;
/**
 * If this share of the cells has the floor's colour, the picture is a line drawing, in which only pieces have labels.
 */
const LINE_DRAWING = 0.7;
/** Other boards are searched only if their floor is this near to white, since games keep other colours distinct. */
const NEARLY_WHITE = 25;
const FAINTEST_LABEL = 30;
/** A tint counts if the rest of the floor is more even than this. */
const TINT = { faintest: 4, floorNoise: 1.5 };
/** The size of the largest usual piece. Any larger region is floor. */
const MOST_CELLS = 4;

/** In cells: how far from a border, on the side of the given cell, the innermost line along it runs. */
function depthOf({ lanes, before, span: [from, to] }: Border, cell: number, colour: Colour): number {
  const contrasts = lanes.map((lane) => distance(lane.colour, colour));
  const least = Math.max(FAINTEST_LINE, Math.max(...contrasts) / 2);
  const places = contrasts.flatMap((contrast, lane) =>
    contrast < least ? [] : [from + ((lane + 0.5) * (to - from)) / lanes.length],
  );
  if (places.length === 0) return 0;
  return cell === before ? -Math.min(...places) : Math.max(...places);
}

const liesWithin = ({ before, after }: Border, region: readonly number[]): boolean =>
  region.includes(before) && region.includes(after);

const bordersOf = ({ borders, sides }: Measurements, region: readonly number[]) =>
  region.flatMap((cell) => sides[cell].map((index) => ({ cell, border: borders[index] })));

export function hasOwnOutline(
  measurements: Measurements,
  region: readonly number[],
  colour: Colour,
): boolean {
  const depths = bordersOf(measurements, region).flatMap(({ cell, border }) =>
    liesWithin(border, region) ? [] : [depthOf(border, cell, colour)],
  );
  return mean(depths) > OWN_OUTLINE.meanDepth && quantile(depths, 0.25) > OWN_OUTLINE.mostSides;
}

/** The cells that look like floor but belong to pieces. */
export function findOutlinedCells(
  measurements: Measurements,
  bare: readonly number[],
  floorColour: Colour,
): number[] {
  const { cells, borders, lattice } = measurements;
  const pale = [...bare.keys()].filter((cell) => bare[cell] > 0);
  const colourOf = (some: number[]) => medianColour(some.map((cell) => cells[cell].colour));
  const isLineDrawing = pale.length >= LINE_DRAWING * cells.length;
  if (!isLineDrawing && distance(floorColour, WHITE) > NEARLY_WHITE) return [];
  const regions = connectedCells(measurements, pale, (border) => borders[border].rawCut < 0);

  const isPiece = (region: number[]): boolean => {
    const colour = colourOf(region);
    if (hasOwnOutline(measurements, region, colour)) return true;

    // The label of a long piece may lie between two of its cells.
    const isSquare = region.length === 4 && region[3] === region[0] + lattice.columns + 1;
    const hasLabel =
      (isSquare && distance(cells[region[0]].corner, colour) > FAINTEST_LABEL / 2) ||
      bordersOf(measurements, region).some(
        ({ cell, border }) =>
          cells[cell].patches.some((patch) => distance(patch, colour) > FAINTEST_LABEL) ||
          (liesWithin(border, region) &&
            border.lanes.some((lane) => distance(lane.colour, colour) > FAINTEST_LABEL)),
      );
    if (hasLabel && isLineDrawing) return true;

    const rest = pale.filter((cell) => !region.includes(cell));
    const floor = colourOf(rest);
    return (
      rest.length > 0 &&
      (rest.length > region.length || distance(floor, WHITE) < distance(colour, WHITE)) &&
      distance(colour, floor) > TINT.faintest &&
      rest.every((cell) => distance(cells[cell].colour, floor) < TINT.floorNoise)
    );
  };
  const outlined = regions.filter((region) => region.length <= MOST_CELLS && isPiece(region));
  // A tiled floor also has an outline in each cell, but its outlines are all single cells and leave no other floor.
  const isTiling = outlined.every(({ length }) => length === 1) && 2 * outlined.length > pale.length;
  return isTiling || outlined.length === regions.length ? [] : outlined.flat();
}
