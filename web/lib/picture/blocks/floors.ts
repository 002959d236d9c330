// The colours that could be a board's floor.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { distance, medianColour, type Colour } from '../colour.js';
import { clamp, median } from '../numbers.js';
import type { Measurements } from './measure.js';

/** Cells closer in colour than this are of one kind. */
const SAME_COLOUR = 13;
/** A cell whose colours spread more than this has a drawing on it. */
const PLAIN_SPREAD = 16;
const CHEQUER_CONTRAST = 45;
/** Cells of gravel or grass differ in colour by up to `sameColour`, and such a floor has at least `fewestCells`. */
const TEXTURE = { sameColour: 22, fewestCells: 5 };
/** How far a patch of floor may be from the floor's colour: a base, plus a multiple of the typical deviation. */
const TOLERANCE = { base: 7, strays: 3, least: 9, mostIfPlain: 30, mostIfRough: 48 };

export interface Floor {
  /** The colours of the even cells and of the odd ones, since the floor may be chequered. */
  colours: Colour[];
  tolerance: number;
}

/** Groups of plain cells of one colour, the plainest first. */
function plainGroups({ cells }: Measurements): number[][] {
  const groups: number[][] = [];
  const plainestFirst = [...cells.keys()].sort((a, b) => cells[a].spread - cells[b].spread);
  for (const cell of plainestFirst) {
    if (cells[cell].spread > PLAIN_SPREAD && groups.length > 0) break;
    const group = groups.find(([first]) => distance(cells[first].colour, cells[cell].colour) < SAME_COLOUR);
    if (group) group.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

/** The largest group of rough cells of one colour, if it is large enough. */
function texturedGroups({ cells }: Measurements): number[][] {
  const rough = [...cells.keys()].filter((cell) => cells[cell].spread > PLAIN_SPREAD);
  return rough
    .map((first) =>
      rough.filter((cell) => distance(cells[first].colour, cells[cell].colour) < TEXTURE.sameColour),
    )
    .filter((group) => group.length >= TEXTURE.fewestCells)
    .sort((a, b) => b.length - a.length)
    .slice(0, 1);
}

export function floorsOf(measurements: Measurements): Floor[] {
  const { cells, lattice } = measurements;
  const groups = plainGroups(measurements);
  const parity = (cell: number) => (Math.floor(cell / lattice.columns) + (cell % lattice.columns)) % 2;
  const onSide = (group: number[], side: number) => group.filter((cell) => parity(cell) === side);
  const apart = (a: number[], b: number[]) => distance(cells[a[0]].colour, cells[b[0]].colour);
  // The squares of a chequered floor may fall into one group or into two.
  const choices = groups.flatMap((group) => {
    const halves = [0, 1].map((side) => onSide(group, side)).filter((half) => half.length > 0);
    if (halves.length > 1) return [halves];
    const partner = groups
      .filter((other) => onSide(other, parity(group[0])).length === 0)
      .sort((a, b) => apart(group, a) - apart(group, b))
      .at(0);
    if (!partner || apart(group, partner) > CHEQUER_CONTRAST) return [halves];
    // A cell or two may lie on the even squares by chance.
    return group.length > 2 ? [[group, partner]] : [halves, [group, partner]];
  });
  const floorOf = (parts: number[][], mostTolerance: number): Floor => {
    const colours = parts.map((group) => medianColour(group.map((cell) => cells[cell].colour)));
    const strays = parts.flatMap((group, index) =>
      group.flatMap((cell) => cells[cell].patches.map((patch) => distance(patch, colours[index]))),
    );
    const tolerance = clamp(
      TOLERANCE.base + TOLERANCE.strays * median(strays),
      TOLERANCE.least,
      mostTolerance,
    );
    return { colours, tolerance };
  };
  return [
    ...texturedGroups(measurements).map((group) => floorOf([group], TOLERANCE.mostIfRough)),
    ...choices.map((parts) => floorOf(parts, TOLERANCE.mostIfPlain)),
  ];
}
