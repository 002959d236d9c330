// Tries the plain colours of a board as its floor, and says what each would mean for the cells and borders.
import { chroma, distance, medianColour, type Colour } from './colour.js';
import { clamp, mean, median, ramp } from './numbers.js';
import { IS_RIM, OUTSIDE, type Border, type Survey } from './survey.js';

const MOST_FLOORS = 4;
/** Cells closer in colour than this are of one kind. */
const SAME_COLOUR = 13;
/** A cell with a wider spread than this has a picture on it. */
const PLAIN_SPREAD = 16;
const CHEQUER_CONTRAST = 45;
/** A gap of floor between two cells says less than an edge does. */
const GAP_EVIDENCE = 0.7;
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

interface Floor {
  /** Of the even cells and of the odd ones, as it may be chequered. */
  colours: Colour[];
  tolerance: number;
}

/** Groups of plain cells of one colour, the likeliest floors first. */
function plainGroups({ cells }: Survey): number[][] {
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

function floorsOf(survey: Survey): Floor[] {
  const { cells, lattice } = survey;
  const groups = plainGroups(survey);
  const parity = (cell: number) => (Math.floor(cell / lattice.columns) + (cell % lattice.columns)) % 2;
  const onSide = (group: number[], side: number) => group.filter((cell) => parity(cell) === side);
  const apart = (a: number[], b: number[]) => distance(cells[a[0]].colour, cells[b[0]].colour);
  // The squares of a chequered floor may fall into one group or into two.
  const choices = groups.flatMap((group) => {
    const halves = [0, 1].map((side) => onSide(group, side)).filter((half) => half.length > 0);
    if (halves.length > 1 || group.length < 2) return [halves];
    const partner = groups
      .filter((other) => onSide(other, parity(group[0])).length === 0)
      .sort((a, b) => apart(group, a) - apart(group, b))
      .at(0);
    return partner && apart(group, partner) < CHEQUER_CONTRAST ? [[group, partner]] : [halves];
  });
  return choices.map((parts) => {
    const colours = parts.map((group) => medianColour(group.map((cell) => cells[cell].colour)));
    const strays = parts.flatMap((group, index) =>
      group.flatMap((cell) => cells[cell].patches.map((patch) => distance(patch, colours[index]))),
    );
    return { colours, tolerance: clamp(7 + 3 * median(strays), 9, 30) };
  });
}

function weigh({ cells, borders }: Survey, { colours, tolerance }: Floor): Evidence {
  const likeness = (colour: Colour) => {
    const nearest = Math.min(distance(colour, colours[0]), distance(colour, colours[colours.length - 1]));
    return ramp(nearest, 1.5 * tolerance, 0.7 * tolerance);
  };
  const bare = cells.map(({ patches }) => {
    let share = 0;
    patches.forEach((patch, index) => (share += PATCH_WEIGHTS[index] * likeness(patch)));
    return 2 * ramp(share, 0.3, 0.85) - 1;
  });
  /** How clearly floor shows all along each border, and in how many of its lanes. */
  const gaps = borders.map(({ lanes }) => {
    let clearness = 0;
    let width = 0;
    for (const { colour, variation } of lanes) {
      if (variation >= 2 * tolerance) continue;
      const open = likeness(colour) * ramp(variation, 2 * tolerance, tolerance);
      clearness = Math.max(clearness, open);
      width += open;
    }
    return { clearness, width };
  });
  const isBetweenPieces = ({ before, after }: Border) => bare[before] < 0 && bare[after] < 0;
  // Where pieces stand well apart, an edge with no gap or shadow at it is a marking.
  const widths = gaps
    .filter((_, index) => borders[index].cut > 0 && isBetweenPieces(borders[index]))
    .map(({ width }) => width);
  const apartness = ramp(median(widths), 1.2, 2.5);
  const parted = borders.map((border, index) => {
    const { before, after, cut, isCropped } = border;
    const { clearness } = gaps[index];
    if (isCropped) return Math.max(cut, GAP_EVIDENCE);
    // Floor-coloured cells cannot be parted by floor.
    if ([before, after].every((cell) => cell === OUTSIDE || bare[cell] > 0)) return cut;
    const doubt = isBetweenPieces(border)
      ? MARKING_DOUBT * apartness * (1 - clearness) * ramp(border.obstruction, 3, 10)
      : 0;
    return Math.max(cut - doubt, Math.min(-1, cut) * (1 - clearness) + GAP_EVIDENCE * clearness);
  });
  const seams = borders
    .filter(({ before, after }, index) => parted[index] > 0 && bare[before] < 0 && bare[after] < 0)
    .map(({ before, after, lanes }) => {
      const beside = Math.min(
        distance(cells[before].colour, colours[0]),
        distance(cells[after].colour, colours[0]),
      );
      let nearest = beside;
      for (const { colour } of lanes) nearest = Math.min(nearest, distance(colour, colours[0]));
      return 1 - nearest / Math.max(beside, 1);
    });
  const piecesChroma = mean(cells.filter((_, cell) => bare[cell] < 0).map(({ colour }) => chroma(colour)));
  const dullness = clamp((piecesChroma - chroma(colours[0])) / 60, -1, 1);
  const showing = widths.filter((width) => width > 1.5).length / Math.max(4, widths.length);
  return { floor: colours, bare, parted, showing, appeal: 4 * mean(seams) + 1.5 * dullness };
}

/** The evidence under each of the likeliest floors. */
export function tryFloors(survey: Survey): Evidence[] {
  const promise = ({ bare, appeal }: Evidence) => {
    // Floor lies open where pieces are cut off from each other.
    const count = bare.filter((value) => value > 0).length;
    return appeal + (count === 2 && bare.length === 20 ? 6 : Math.min(8, (20 * count) / bare.length));
  };
  const floors = floorsOf(survey)
    .slice(0, 12)
    .map((floor) => weigh(survey, floor));
  // A colour that shows between most pieces leaves the others little chance.
  const mostShowing = Math.max(...floors.map(({ showing }) => showing));
  return floors
    .map((floor) => ({ ...floor, appeal: floor.appeal - 12 * ramp(mostShowing - floor.showing, 0.3, 0.7) }))
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, MOST_FLOORS);
}
