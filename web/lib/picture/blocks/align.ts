// Slides and stretches a lattice a little, until its lines lie in the middle of the seams between pieces. The pieces on
// both sides of a line are equally far from it. So if the edges around all the true lines are overlaid, they make a
// sharp and symmetric pattern. Its constants were set on the block boards that docs/contributing/picture-reader.md
// lists.
import type { EdgeLines, Edges } from './edges.js';
import { range } from '../numbers.js';
import type { Lattice } from '../types.js';

/** In cells: how far each end may move, and by what steps. */
const REACH = 0.18;
const STEP = 0.02;
const SHIFTS = range(2 * Math.round(REACH / STEP) + 1).map((index) => index * STEP - REACH);
/** The pattern is sampled this many times on each side of a line, up to the middle of the cell. */
const SAMPLES = 20;
const NEARLY_SQUARE = 0.06;
/** In cells: how widely edges are smeared. */
const BLUR = 0.04;
const SHIFT_COST = 2;

function blurred(profile: Float32Array, reach: number): Float32Array {
  return profile.map((_, offset) => {
    let total = 0;
    for (let away = 1 - reach; away < reach; away++)
      total += (reach - Math.abs(away)) * (profile[offset + away] ?? 0);
    return total;
  });
}

function symmetry(profile: Float32Array, first: number, last: number, count: number): number {
  const cell = (last - first) / count;
  let score = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const away = ((sample + 0.5) * cell) / (2 * SAMPLES);
    let after = 0;
    let before = 0;
    // The outer lines are left out, because a frame would pull them outwards.
    for (let line = 1; line < count; line++) {
      after += profile[Math.floor(first + line * cell + away)] ?? 0;
      before += profile[Math.floor(first + line * cell - away)] ?? 0;
    }
    score += after * before;
  }
  return score;
}

function alignAxis(lines: EdgeLines, [start, from, end, to]: number[], count: number): [number, number] {
  const cell = (end - start) / count;
  const profile = blurred(lines.profile(from, to), Math.max(2, Math.round(BLUR * cell)));
  let best = { score: 0, first: start, last: end };
  for (const firstShift of SHIFTS) {
    for (const lastShift of SHIFTS) {
      const [first, last] = [start + firstShift * cell, end + lastShift * cell];
      const score =
        symmetry(profile, first, last, count) * (1 - SHIFT_COST * (firstShift ** 2 + lastShift ** 2));
      if (score > best.score) best = { score, first, last };
    }
  }
  return [best.first, best.last];
}

export function align(edges: Edges, { box, rows, columns }: Lattice): Lattice {
  const [left, right] = alignAxis(edges.upright.along, box, columns);
  const [top, bottom] = alignAxis(edges.level.along, [box[1], left, box[3], right], rows);
  const [width, height] = [(right - left) / columns, (bottom - top) / rows];
  if (Math.abs(Math.log(width / height)) > NEARLY_SQUARE)
    return { box: [left, top, right, bottom], rows, columns };
  // The axis with more lines gives the better estimate of the cell's size, so it gets more weight.
  const cell = (width * columns ** 3 + height * rows ** 3) / (columns ** 3 + rows ** 3);
  const [x, y] = [(left + right - columns * cell) / 2, (top + bottom - rows * cell) / 2];
  return { box: [x, y, x + columns * cell, y + rows * cell], rows, columns };
}
