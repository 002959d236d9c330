// Whether a board was photographed at an angle. Its cells then drift off the lattice, and no reading can be trusted.
import { range, ranked } from '../numbers.js';
import type { Box } from '../types.js';
import type { EdgeLines, Edges } from './edges.js';

/** The first slope is that of a screenshot. A photo that is turned by less than a degree counts as straight. */
const SLOPES = [0, ...range(8).flatMap((step) => [0.025 * (step + 1), -0.025 * (step + 1)])];
const STRIPS = 12;
const HALF_WITH_FRAME = 0.6;

/** The slope at which the edges between two offsets line up best, over strips from one place along them to another. */
function slopeOf(lines: EdgeLines, [first, from, last, to]: number[]): number {
  const length = (to - from) / STRIPS;
  const strips = range(STRIPS).map((strip) =>
    lines.profile(from + strip * length, from + (strip + 1) * length),
  );
  const sharpness = (slope: number): number => {
    let total = 0;
    for (let offset = Math.round(first); offset < last; offset++) {
      let strength = 0;
      for (let strip = 0; strip < STRIPS; strip++)
        strength += strips[strip][offset + Math.round(slope * length * (strip - (STRIPS - 1) / 2))] ?? 0;
      total += strength ** 2;
    }
    return total;
  };
  return ranked(SLOPES.map((slope) => ({ slope, score: sharpness(slope) })))[0].slope;
}

/** Each half is tried alone, because in perspective the two lean opposite ways. */
export function isTilted({ upright, level }: Edges, [left, top, right, bottom]: Box): boolean {
  const leans = (lines: EdgeLines, start: number, from: number, end: number, to: number): boolean => {
    const [middle, reach] = [(start + end) / 2, HALF_WITH_FRAME * (end - start)];
    const halves = [middle - reach, middle].map((first) => slopeOf(lines, [first, from, first + reach, to]));
    return halves.some((slope) => slope !== 0);
  };
  return leans(upright.along, left, top, right, bottom) || leans(level.along, top, left, bottom, right);
}
