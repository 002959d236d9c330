// What the cells and borders mean, once a colour is taken for the floor.
import { chroma, distance, type Colour } from '../colour.js';
import { isKlotskiSize } from './families.js';
import { floorsOf, type Floor } from './floors.js';
import { clamp, mean, median, ramp } from '../numbers.js';
import { IS_RIM, OUTSIDE, type Border, type Measurements } from './measure.js';

const FLOORS_WEIGHED = 16;
const FLOORS_KEPT = 5;
/** A gap of floor between two cells says less than an edge does, and their being of one colour less still. */
const GAP_EVIDENCE = 0.7;
const COLOUR_EVIDENCE = 0.6;
const MARKING_DOUBT = 1.8;
/** An arrow or a dot on the floor leaves the rim of its cell bare, so the rim counts for most. */
const PATCH_WEIGHTS = IS_RIM.map((isRim) => (isRim ? 0.85 / 16 : 0.15 / 9));

export interface Evidence {
  floor: Colour[];
  /** For each cell, from -1 for covered to 1 for bare floor. */
  bare: number[];
  /** For each border, from -2 to 1: how clearly a piece beside it would end there. */
  parted: number[];
  /** How much the colour is like a floor's: it shows in the seams between pieces, and is duller than they are. */
  appeal: number;
  /** The share of the cuts between pieces in which this floor lies open. */
  showing: number;
}

const isBetweenPieces = ({ before, after }: Border, bare: readonly number[]): boolean =>
  bare[before] < 0 && bare[after] < 0;

function likeness(colour: Colour, { colours, tolerance }: Floor): number {
  const nearest = Math.min(distance(colour, colours[0]), distance(colour, colours[colours.length - 1]));
  return ramp(nearest, 1.5 * tolerance, 0.7 * tolerance);
}

/** How clearly floor shows all along a border, and in how many of its lanes. */
function gapIn({ lanes }: Border, floor: Floor): { clearness: number; width: number } {
  const { tolerance } = floor;
  let clearness = 0;
  let width = 0;
  for (const { colour, variation } of lanes) {
    if (variation >= 2 * tolerance) continue;
    const open = likeness(colour, floor) * ramp(variation, 2 * tolerance, tolerance);
    clearness = Math.max(clearness, open);
    width += open;
  }
  return { clearness, width };
}

function appealOf({ cells, borders }: Measurements, floor: Colour, bare: number[], parted: number[]): number {
  // A thin seam only tends towards the floor's colour.
  const seams = borders
    .filter((border, index) => parted[index] > 0 && isBetweenPieces(border, bare))
    .map(({ before, after, lanes }) => {
      const beside = Math.min(distance(cells[before].colour, floor), distance(cells[after].colour, floor));
      const nearest = lanes.reduce((least, { colour }) => Math.min(least, distance(colour, floor)), beside);
      return 1 - nearest / Math.max(beside, 1);
    });
  const piecesChroma = mean(cells.filter((_, cell) => bare[cell] < 0).map(({ colour }) => chroma(colour)));
  return 4 * mean(seams) + 1.5 * clamp((piecesChroma - chroma(floor)) / 60, -1, 1);
}

function weigh(measurements: Measurements, floor: Floor): Evidence {
  const { cells, borders } = measurements;
  const bare = cells.map(({ patches }) => {
    const share = patches.reduce(
      (total, patch, index) => total + PATCH_WEIGHTS[index] * likeness(patch, floor),
      0,
    );
    return 2 * ramp(share, 0.3, 0.85) - 1;
  });
  const gaps = borders.map((border) => gapIn(border, floor));
  const widths = gaps
    .filter((_, index) => borders[index].cut > 0 && isBetweenPieces(borders[index], bare))
    .map(({ width }) => width);
  // Where pieces stand well apart, an edge with no gap or shadow at it is a marking.
  const markingDoubt = MARKING_DOUBT * ramp(median(widths), 1.2, 2.5);
  const parted = borders.map((border, index) => {
    const { before, after, cut, isCropped, obstruction } = border;
    const { clearness } = gaps[index];
    if (isCropped) return Math.max(cut, GAP_EVIDENCE);
    // Floor-coloured cells cannot be parted by floor.
    if ([before, after].every((cell) => cell === OUTSIDE || bare[cell] > 0)) return cut;
    const doubt = isBetweenPieces(border, bare)
      ? markingDoubt * (1 - clearness) * ramp(obstruction, 3, 10)
      : 0;
    return Math.max(cut - doubt, Math.min(-1, cut) * (1 - clearness) + GAP_EVIDENCE * clearness);
  });
  const showing = widths.filter((width) => width > 1.5).length / Math.max(4, widths.length);
  return {
    floor: floor.colours,
    bare,
    parted,
    showing,
    appeal: appealOf(measurements, floor.colours[0], bare, parted),
  };
}

/** Where lines run through the pieces too, as in a table, only colour can say which cells belong together. */
function joinedByColour({ cells, borders }: Measurements, evidence: Evidence): Evidence[] {
  const { bare, parted } = evidence;
  const inner = parted.filter((_, index) => isBetweenPieces(borders[index], bare));
  if (inner.length === 0 || inner.filter((cut) => cut < 0).length > inner.length / 20) return [];
  const byColour = borders.map((border, index) => {
    if (!isBetweenPieces(border, bare)) return parted[index];
    const change = ramp(distance(cells[border.before].colour, cells[border.after].colour), 4, 18);
    return (1 + COLOUR_EVIDENCE) * change - COLOUR_EVIDENCE;
  });
  return [{ ...evidence, parted: byColour }];
}

/** The evidence under each of the likeliest floors. */
export function gatherEvidence(measurements: Measurements): Evidence[] {
  const promise = ({ bare, appeal }: Evidence): number => {
    const free = bare.filter((value) => value > 0).length;
    return (
      appeal +
      (free === 2 && isKlotskiSize(measurements.lattice) ? 6 : Math.min(8, (20 * free) / bare.length))
    );
  };
  const weighed = floorsOf(measurements)
    .slice(0, FLOORS_WEIGHED)
    .map((floor) => weigh(measurements, floor));
  // A colour that shows between most pieces leaves the others little chance.
  const mostShowing = Math.max(...weighed.map(({ showing }) => showing));
  return weighed
    .map((evidence) => ({
      ...evidence,
      appeal: evidence.appeal - 12 * ramp(mostShowing - evidence.showing, 0.3, 0.7),
    }))
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, FLOORS_KEPT)
    .flatMap((evidence, rank) => [evidence, ...(rank < 2 ? joinedByColour(measurements, evidence) : [])]);
}
