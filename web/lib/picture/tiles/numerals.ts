// Finds everything in a picture that may be a number of one or two digits.
import { mean, range, ranked, sum } from '../numbers.js';
import type { Raster } from '../raster.js';
import type { Box } from '../types.js';
import { type Blob, type Channel, findBlobs } from './blobs.js';
import { inkAt, matchDigits, SAMPLED_ROWS } from './digits.js';

export interface Numeral {
  box: Box;
  /** For each of its one or two digits, how much that looks like each of the ten. */
  digits: number[][];
  /** The number that it looks most like, and how much, up to 1. */
  value: number;
  similarity: number;
  /** Decides between numerals that overlap. */
  score: number;
}

/** These bound the time on a busy picture. The blobs of most contrast are kept, and the best pairs of each digit. */
const MOST_BLOBS = 1200;
const MOST_PARTNERS = 3;

// These were set on the tile boards that docs/contributing/picture-reader.md lists. Lengths are in heights of the digits.
/** Most printed digits score 0.93 to 0.98. A whole tile that is mistaken for a fat 0 or 8 scores up to `mostOfTile`. */
const SIMILARITY = { least: 0.82, mostOfTile: 0.935 };
/** The greatest width of a single digit, and the least width of two digits that touch. */
const WIDEST_DIGIT = 1.25;
const NARROWEST_PAIR = 0.7;
/** The share of their height along which they may touch. */
const MOST_TOUCHING = 0.5;
/** In widths: the bounds of the three ranges in which they are cut apart. */
const CUT_RANGES = [0.25, 0.42, 0.58, 0.75];
/** Two digits of one number. Old-style figures differ in height, so they need not share all of their rows. */
const PAIR = { leastGap: -0.25, mostGap: 0.7, mostPitch: 1.3, sharedRows: 0.5 };
/**
 * These weights make a whole number outscore its own digits, holes and fragments, and also a pair of digits from two
 * tiles.
 */
const WEIGHT = { area: 0.1, contrast: 0.04, pair: 0.08, gap: 0.1 };
/** A numeral with less than this share of a shape's height may be printed on that shape, so the two are not rivals. */
const RIVAL_HEIGHT = 0.62;

export const widthOf = ([left, , right]: Box): number => right - left;
export const heightOf = ([, top, , bottom]: Box): number => bottom - top;
export const centreOf = (box: Box, axis: number): number => (box[axis] + box[axis + 2]) / 2;
const overlapOf = (a: Box, b: Box, axis: number): number =>
  Math.min(a[axis + 2], b[axis + 2]) - Math.max(a[axis], b[axis]);
const isDigit = (similarities: number[]): boolean => Math.max(...similarities) >= SIMILARITY.least;
const contrastOf = ({ ink, paper }: Blob): number => Math.abs(ink - paper);

/** Brightness, and red against green for print that is as bright as its tile. */
function channelsOf({ width, height, pixels }: Raster): Channel[] {
  const [light, warmth] = [new Uint8ClampedArray(width * height), new Uint8ClampedArray(width * height)];
  for (let pixel = 0, at = 0; pixel < light.length; pixel++, at += 3) {
    light[pixel] = 0.3 * pixels[at] + 0.59 * pixels[at + 1] + 0.11 * pixels[at + 2];
    warmth[pixel] = 128 + (pixels[at] - pixels[at + 1]) / 3;
  }
  return [light, warmth].map((values) => ({ width, height, values }));
}

/** A wrong digit in a pair costs as much as a wrong single digit. A leading zero is allowed. */
export function similarityTo({ digits, value, similarity }: Numeral, number: number): number {
  if (digits.length === 1) return digits[0].at(number) ?? 0;
  const total = (of: number) => digits[0][Math.floor(of / 10)] + digits[1][of % 10];
  return similarity + total(number) - total(value);
}

/** Cuts two digits that touch at the column of least ink in each third of their middle. */
function splitsOf(blob: Blob): Blob[][] {
  const [left, top, right, bottom] = blob.box;
  const rows = range(SAMPLED_ROWS).map(
    (row) => top + Math.floor(((row + 0.5) * (bottom - top)) / SAMPLED_ROWS),
  );
  const inkIn = (x: number) => sum(rows.map((y) => inkAt(blob, x, y)));
  const bounds = CUT_RANGES.map((share) => Math.round(left + share * (right - left)));
  return range(3).flatMap((third) => {
    const columns = range(bounds[third + 1] - bounds[third] + 1).map((offset) => bounds[third] + offset);
    const [{ x, score }] = ranked(columns.map((x) => ({ x, score: -inkIn(x) })));
    if (-score > MOST_TOUCHING * SAMPLED_ROWS) return [];
    const halves: Box[] = [
      [left, top, x, bottom],
      [x + 1, top, right, bottom],
    ];
    return [halves.map((box) => ({ ...blob, box }))];
  });
}

function numeralOf(box: Box, digits: number[][], contrast: number, bonus = 0): Numeral {
  const bests = digits.map((similarities) => Math.max(...similarities));
  const value = digits.reduce(
    (tens, similarities, place) => 10 * tens + similarities.indexOf(bests[place]),
    0,
  );
  const size = WEIGHT.area * Math.log(widthOf(box) * heightOf(box)) + WEIGHT.contrast * Math.log(contrast);
  return { box, digits, value, similarity: mean(bests), score: mean(bests) + size + bonus };
}

interface Digit extends Blob {
  similarities: number[];
}

/** In heights. */
const gapBetween = (a: Box, b: Box): number => -overlapOf(a, b, 0) / Math.max(heightOf(a), heightOf(b));

function arePair(tens: Digit, units: Digit): boolean {
  const { box: a } = tens;
  const { box: b } = units;
  if (b[0] <= a[0] || b[1] > a[3] || a[1] > b[3] || tens.channel !== units.channel) return false;
  const height = Math.max(heightOf(a), heightOf(b));
  const gap = gapBetween(a, b);
  return (
    gap >= PAIR.leastGap &&
    gap <= PAIR.mostGap &&
    b[2] > a[2] &&
    centreOf(b, 0) - centreOf(a, 0) <= PAIR.mostPitch * height &&
    overlapOf(a, b, 1) >= PAIR.sharedRows * height &&
    tens.ink < tens.paper === units.ink < units.paper
  );
}

function pairOf(tens: Digit, units: Digit): Numeral {
  const [a, b] = [tens.box, units.box];
  const box: Box = [a[0], Math.min(a[1], b[1]), b[2], Math.max(a[3], b[3])];
  const contrast = Math.min(contrastOf(tens), contrastOf(units));
  return numeralOf(
    box,
    [tens.similarities, units.similarities],
    contrast,
    WEIGHT.pair - WEIGHT.gap * gapBetween(a, b),
  );
}

function areRivals({ box: a }: Numeral, { box: b }: Numeral): boolean {
  const isShared = (axis: number) =>
    2 * overlapOf(a, b, axis) > Math.min(a[axis + 2] - a[axis], b[axis + 2] - b[axis]);
  if (!isShared(0) || !isShared(1)) return false;
  return Math.min(heightOf(a), heightOf(b)) > RIVAL_HEIGHT * Math.max(heightOf(a), heightOf(b));
}

/** A shape is a tile or an outline, and not a numeral, if a better numeral lies well inside it. */
function isBackdrop({ box, similarity }: Numeral, numerals: readonly Numeral[]): boolean {
  const liesInside = ({ box: inner }: Numeral) =>
    inner[0] > box[0] && inner[1] > box[1] && inner[2] < box[2] && inner[3] < box[3];
  return (
    similarity <= SIMILARITY.mostOfTile &&
    numerals.some((other) => other.similarity > similarity && liesInside(other))
  );
}

/** The results overlap, since a number's digits, holes and outline are each found as well. */
export function findNumerals(raster: Raster): Numeral[] {
  const blobs = channelsOf(raster)
    .flatMap(findBlobs)
    .sort((a, b) => contrastOf(b) - contrastOf(a))
    .slice(0, MOST_BLOBS);
  const digits = blobs
    .filter(({ box }) => widthOf(box) <= WIDEST_DIGIT * heightOf(box))
    .map((blob) => ({ ...blob, similarities: matchDigits(blob) }))
    .filter(({ similarities }) => isDigit(similarities));
  const singles = digits.map((digit) => numeralOf(digit.box, [digit.similarities], contrastOf(digit)));
  const pairs = digits.flatMap((tens) => {
    const partners = digits.filter((units) => arePair(tens, units));
    return ranked(partners.map((units) => pairOf(tens, units))).slice(0, MOST_PARTNERS);
  });
  const touching = blobs
    .filter(({ box }) => widthOf(box) >= NARROWEST_PAIR * heightOf(box))
    .flatMap((blob) =>
      splitsOf(blob).flatMap(([left, right]) => {
        const tens = matchDigits(left);
        return isDigit(tens) ? numeralOf(blob.box, [tens, matchDigits(right)], contrastOf(blob)) : [];
      }),
    );
  return [...singles, ...pairs, ...touching].filter(({ similarity }) => similarity >= SIMILARITY.least);
}

/** One numeral for each place, the best first. */
export function withoutRivals(numerals: readonly Numeral[]): Numeral[] {
  const kept: Numeral[] = [];
  for (const numeral of ranked(numerals)) {
    if (!kept.some((other) => areRivals(numeral, other)) && !isBackdrop(numeral, numerals))
      kept.push(numeral);
  }
  return kept;
}
