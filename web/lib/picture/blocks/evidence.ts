// What the cells and borders mean, once a colour is taken for the floor.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { chroma, distance, type Colour, WHITE } from '../colour.js';
import { isKlotskiSize } from './families.js';
import { floorsOf, type Floor } from './floors.js';
import { clamp, mean, median, ramp } from '../numbers.js';
import { IS_RIM, OUTSIDE, type Border, type Measurements } from './measure.js';
import { findOutlinedCells } from './outlines.js';
import type { TilingEvidence } from './tiling.js';

const FLOORS_WEIGHED = 16;
const FLOORS_KEPT = 5;
const FLOORS_AS_TABLES = 2;
/** A gap of floor between two cells is weaker evidence than an edge, and a shared colour is weaker still. */
const GAP_EVIDENCE = 0.7;
const COLOUR_EVIDENCE = 0.6;
const MARKING_DOUBT = 1.8;
/**
 * The weights of the signs that a colour is the floor. `outshown` applies if another colour shows between most pieces.
 */
const APPEAL = { seams: 4, dullness: 1.5, whiteness: 1.5, outshown: 12 };
const CLEARLY_DULLER = 60;
const PAPER_WHITE = 3;
/** An arrow or a dot on the floor leaves the rim of its cell bare, so the rim counts for most. */
const RIM_WEIGHT = 0.85;
const PATCH_WEIGHTS = IS_RIM.map((isRim) => (isRim ? RIM_WEIGHT / 16 : (1 - RIM_WEIGHT) / 9));
/** In multiples of a floor's tolerance. */
const LIKE_FLOOR = { full: 0.7, none: 1.5 };
/**
 * Each pair gives the values at which a sign begins to count, and counts in full. They are shares, lanes or contrasts.
 */
const BARE_SHARE = [0.3, 0.85] as const;
const OUTSHOWN = [0.3, 0.7] as const;
const WIDE_GAP = [1.2, 2.5] as const;
const OBSTRUCTED = [3, 10] as const;
const OTHER_COLOUR = [4, 18] as const;
/** How wide a gap must be to show the floor, and the smallest denominator for a share of gaps. */
const OPEN_GAP = { lanes: 1.5, fewest: 4 };
const TABLE_MOST_UNCUT = 1 / 20;
/**
 * The bonus for a floor's free cells: a fixed one for Klotski's two, and otherwise one for their share of the board.
 */
const ROOM = { klotski: 6, perShare: 20, most: 8 };

export interface Evidence extends TilingEvidence {
  floor: Colour[];
  /** How much the colour is like a floor's: it shows in the seams between pieces, and is duller than they are. */
  appeal: number;
  /** The share of the cuts between pieces in which this floor is visible. */
  showing: number;
  /** The cells that have the floor's colour, and count as covered because of their outline. */
  outlined: number[];
}

const isBetweenPieces = ({ before, after }: Border, bare: readonly number[]): boolean =>
  before !== OUTSIDE && after !== OUTSIDE && bare[before] < 0 && bare[after] < 0;

const distanceFrom = ({ colours }: Floor, colour: Colour): number =>
  Math.min(distance(colour, colours[0]), distance(colour, colours[colours.length - 1]));

const likeness = (colour: Colour, floor: Floor): number =>
  ramp(distanceFrom(floor, colour), LIKE_FLOOR.none * floor.tolerance, LIKE_FLOOR.full * floor.tolerance);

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
  const dullness = clamp((piecesChroma - chroma(floor)) / CLEARLY_DULLER, -1, 1);
  const whiteness = Number(distance(floor, WHITE) < PAPER_WHITE);
  return APPEAL.seams * mean(seams) + APPEAL.dullness * dullness + APPEAL.whiteness * whiteness;
}

function weigh(measurements: Measurements, floor: Floor): Evidence {
  const { cells, borders } = measurements;
  const bare = cells.map(({ patches, colour, unevenness }) => {
    // Three quarters of the patches are then unlike the floor, which settles it.
    if (distanceFrom(floor, colour) - unevenness > LIKE_FLOOR.none * floor.tolerance) return -1;
    const share = patches.reduce(
      (total, patch, index) => total + PATCH_WEIGHTS[index] * likeness(patch, floor),
      0,
    );
    return 2 * ramp(share, ...BARE_SHARE) - 1;
  });
  const gaps = borders.map((border) => gapIn(border, floor));
  const widths = gaps
    .filter((_, index) => borders[index].cut > 0 && isBetweenPieces(borders[index], bare))
    .map(({ width }) => width);
  // If pieces are drawn well apart, an edge with no gap or shadow beside it is only a marking.
  const markingDoubt = MARKING_DOUBT * ramp(median(widths), ...WIDE_GAP);
  const isOpen = (cell: number) => cell === OUTSIDE || bare[cell] > 0;
  const parted = borders.map((border, index) => {
    const { before, after, cut, isCropped, obstruction } = border;
    const { clearness } = gaps[index];
    if (isCropped) return Math.max(cut, GAP_EVIDENCE);
    // A gap of floor is no evidence between two cells that both have the floor's colour.
    if (isOpen(before) && isOpen(after)) return cut;
    const doubt = isBetweenPieces(border, bare)
      ? markingDoubt * (1 - clearness) * ramp(obstruction, ...OBSTRUCTED)
      : 0;
    return Math.max(cut - doubt, Math.min(-1, cut) * (1 - clearness) + GAP_EVIDENCE * clearness);
  });
  const showing =
    widths.filter((width) => width > OPEN_GAP.lanes).length / Math.max(OPEN_GAP.fewest, widths.length);
  return {
    floor: floor.colours,
    bare,
    parted,
    showing,
    outlined: [],
    appeal: appealOf(measurements, floor.colours[0], bare, parted),
  };
}

/** Where lines run through the pieces too, as in a table, only colour can say which cells belong together. */
function joinedByColour({ cells, borders }: Measurements, evidence: Evidence): Evidence[] {
  const { bare, parted } = evidence;
  const inner = parted.filter((_, index) => isBetweenPieces(borders[index], bare));
  if (inner.length === 0 || inner.filter((cut) => cut < 0).length > TABLE_MOST_UNCUT * inner.length)
    return [];
  const byColour = borders.map((border, index) => {
    if (!isBetweenPieces(border, bare)) return parted[index];
    const change = ramp(distance(cells[border.before].colour, cells[border.after].colour), ...OTHER_COLOUR);
    return (1 + COLOUR_EVIDENCE) * change - COLOUR_EVIDENCE;
  });
  return [{ ...evidence, parted: byColour }];
}

function withOutlinedPieces(measurements: Measurements, evidence: Evidence): Evidence[] {
  const outlined = findOutlinedCells(measurements, evidence.bare, evidence.floor[0]);
  if (outlined.length === 0) return [];
  const bare = evidence.bare.map((value, cell) => (outlined.includes(cell) ? -1 : value));
  const parted = measurements.borders.map(({ before, after, rawCut }, index) =>
    evidence.bare[before] > 0 && evidence.bare[after] > 0 ? rawCut : evidence.parted[index],
  );
  return [{ ...evidence, bare, parted, outlined }];
}

/** The evidence under each of the likeliest floors. */
export function gatherEvidence(measurements: Measurements): Evidence[] {
  const promise = ({ bare, appeal }: Evidence): number => {
    const free = bare.filter((value) => value > 0).length;
    return (
      appeal +
      (free === 2 && isKlotskiSize(measurements.lattice)
        ? ROOM.klotski
        : Math.min(ROOM.most, (ROOM.perShare * free) / bare.length))
    );
  };
  const weighed = floorsOf(measurements)
    .slice(0, FLOORS_WEIGHED)
    .map((floor) => weigh(measurements, floor));
  // If one colour shows between most pieces, the others are unlikely to be the floor.
  const mostShowing = Math.max(...weighed.map(({ showing }) => showing));
  return weighed
    .map((evidence) => ({
      ...evidence,
      appeal: evidence.appeal - APPEAL.outshown * ramp(mostShowing - evidence.showing, ...OUTSHOWN),
    }))
    .flatMap((evidence) => [evidence, ...withOutlinedPieces(measurements, evidence)])
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, FLOORS_KEPT)
    .flatMap((evidence, rank) => [
      evidence,
      ...(rank < FLOORS_AS_TABLES ? joinedByColour(measurements, evidence) : []),
    ]);
}
