// Finds numerals of one size that stand in even rows and columns. The lines of the board play no part, as many have none.
import { mean, median, quantile, ranked } from '../numbers.js';
import type { Box, Lattice, Size } from '../types.js';
import { centreOf, heightOf, type Numeral } from './numerals.js';

export interface NumeralGrid extends Lattice {
  /** The usual height of its numerals. */
  height: number;
  /** In cells: how far the furthest few numerals are from straight rows. */
  skew: number;
  /** The numerals in the next row or column on each side. */
  beside: Numeral[][];
  /** It is higher the more of a board's numbers the grid has before a close reading. */
  score: number;
}

// These were set on the tile boards that docs/contributing/picture-reader.md lists.
/** Old-style figures, and games that shrink their longer numbers, differ in height by up to this ratio. */
export const HEIGHT_RATIO = 1.55;
/** In heights of a numeral: the distance from one tile to the next. */
const PITCH = { least: 1.1, most: 12 };
const MOST_STRETCH = 2;
/** In cells: how far a numeral may be from where its neighbour says. */
export const SLACK = 0.22;
/** The share of a board's numbers that a grid must have before a close reading, and how many grids get that reading. */
const LEAST_COMPLETE = 0.5;
const MOST_GRIDS = 30;
/** A pattern that goes on for more cells than this is a page of text or a table. */
const MOST_CELLS = 150;

interface Placed {
  numeral: Numeral;
  /** Its column and its row, counted from the first numeral that was placed. */
  place: [number, number];
}

/** The distance to the next numeral to the right (axis 0) or below (axis 1). */
function pitchFrom({ box }: Numeral, peers: readonly Numeral[], axis: number): number {
  return peers.reduce((nearest, other) => {
    const along = centreOf(other.box, axis) - centreOf(box, axis);
    const aside = Math.abs(centreOf(other.box, 1 - axis) - centreOf(box, 1 - axis));
    return along >= PITCH.least * heightOf(box) && aside < SLACK * along ? Math.min(nearest, along) : nearest;
  }, Infinity);
}

/** Spreads from a numeral to its eight neighbours, and on from each of them. */
function spreadFrom(seed: Numeral, peers: readonly Numeral[], pitches: number[]): Placed[] {
  const found = new Map<string, Placed>([['0,0', { numeral: seed, place: [0, 0] }]]);
  for (const { numeral: from, place: origin } of found.values()) {
    if (found.size > MOST_CELLS) break;
    for (const numeral of peers) {
      const across = (centreOf(numeral.box, 0) - centreOf(from.box, 0)) / pitches[0];
      const down = (centreOf(numeral.box, 1) - centreOf(from.box, 1)) / pitches[1];
      if (Math.max(Math.abs(across), Math.abs(down)) > 1 + SLACK) continue;
      if (Math.max(Math.abs(across - Math.round(across)), Math.abs(down - Math.round(down))) > SLACK)
        continue;
      const place: Placed['place'] = [origin[0] + Math.round(across), origin[1] + Math.round(down)];
      if (!found.has(place.join())) found.set(place.join(), { numeral, place });
    }
  }
  return [...found.values()];
}

/** The straight line, by least squares, that gives a cell's centre along an axis from its place. */
function fitAxis(placed: readonly Placed[], axis: number): (place: number) => number {
  const places = placed.map(({ place }) => place[axis]);
  const centres = placed.map(({ numeral }) => centreOf(numeral.box, axis));
  const [middle, centre] = [mean(places), mean(centres)];
  const pitch =
    mean(places.map((place, index) => (place - middle) * (centres[index] - centre))) /
    mean(places.map((place) => (place - middle) ** 2));
  return (place) => centre + (place - middle) * pitch;
}

/** How many more of a board's numbers are among the values than it needs for a close reading. */
const excessOf = (values: Set<number>, cells: number): number =>
  [...values].filter((value) => value < cells).length - LEAST_COMPLETE * cells;

function gridAt(all: readonly Placed[], left: number, top: number, { rows, columns }: Size): NumeralGrid[] {
  const within = (x: number, y: number, width: number, height: number) =>
    all.filter(
      ({ place }) => place[0] >= x && place[0] < x + width && place[1] >= y && place[1] < y + height,
    );
  const placed = within(left, top, columns, rows);
  const score = excessOf(new Set(placed.map(({ numeral }) => numeral.value)), rows * columns);
  if (score <= 0) return [];
  const height = median(placed.map(({ numeral }) => heightOf(numeral.box)));
  const [xOf, yOf] = [fitAxis(placed, 0), fitAxis(placed, 1)];
  const box: Box = [xOf(left - 0.5), yOf(top - 0.5), xOf(left + columns - 0.5), yOf(top + rows - 0.5)];
  const strays = placed.map(({ numeral, place }) => Math.abs(centreOf(numeral.box, 1) - yOf(place[1])));
  const beside = [
    ...[top - 1, top + rows].map((row) => within(left, row, columns, 1)),
    ...[left - 1, left + columns].map((column) => within(column, top, 1, rows)),
  ].map((line) => line.map(({ numeral }) => numeral));
  return [{ box, rows, columns, height, skew: quantile(strays, 0.85) / (yOf(1) - yOf(0)), beside, score }];
}

/** Every window of one of the sizes that is nearly full, since a timer or a menu may line up with the board. */
function windowsOn(placed: readonly Placed[], sizes: readonly Size[]): NumeralGrid[] {
  const [columns, rows] = [0, 1].map((axis) => [...new Set(placed.map(({ place }) => place[axis]))]);
  const starts = (lines: number[], count: number) => lines.filter((line) => lines.includes(line + count - 1));
  return sizes.flatMap((size) =>
    starts(rows, size.rows).flatMap((top) =>
      starts(columns, size.columns).flatMap((left) => gridAt(placed, left, top, size)),
    ),
  );
}

/** The numerals must come best first. */
export function findGrids(numerals: readonly Numeral[], sizes: readonly Size[]): NumeralGrid[] {
  const pitchesTried = new Map<Numeral, number[]>();
  const grids = numerals.flatMap((seed) => {
    const height = heightOf(seed.box);
    const peers = numerals.filter(
      ({ box }) => heightOf(box) < HEIGHT_RATIO * height && height < HEIGHT_RATIO * heightOf(box),
    );
    const pitches = [0, 1].map((axis) => pitchFrom(seed, peers, axis));
    const [shorter, longer] = [Math.min(...pitches), Math.max(...pitches)];
    if (longer > PITCH.most * height || longer > MOST_STRETCH * shorter) return [];
    if (pitchesTried.get(seed)?.every((pitch, axis) => Math.abs(pitches[axis] / pitch - 1) < SLACK / 4))
      return [];
    const placed = spreadFrom(seed, peers, pitches);
    for (const { numeral } of placed) pitchesTried.set(numeral, pitches);
    // Noise reads as a few digits over and over, which rules out most sizes before any window is tried.
    const values = new Set(placed.map(({ numeral }) => numeral.value));
    const possible = sizes.filter(({ rows, columns }) => excessOf(values, rows * columns) > 0);
    return placed.length > MOST_CELLS ? [] : windowsOn(placed, possible);
  });
  return ranked(grids).slice(0, MOST_GRIDS);
}
