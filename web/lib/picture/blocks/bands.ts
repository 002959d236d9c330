// Scans a bundle of parallel lines, one cell long, for a straight edge and for lanes of even colour.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { contrast, type Colour } from '../colour.js';
import type { Raster } from '../raster.js';

/** A line is measured in this many stretches, between these shares of its length. */
const STRETCHES = 8;
const LINE = { from: 0.03, to: 0.97 };
const LINES_PER_CELL = 36;
const MOST_LINES = 64;
/** Each line is stored as three numbers for each stretch. */
const SIZE = 3 * STRETCHES;

export interface Lane {
  colour: Colour;
  /** How much the colour changes along it. */
  variation: number;
}

export interface Band {
  /** The greatest contrast that holds along the whole of some line. */
  edge: number;
  lanes: Lane[];
}

/** In pixels: where the lines lie, and which part of their length the cell covers. */
export interface BandPlace {
  isUpright: boolean;
  first: number;
  last: number;
  start: number;
  length: number;
}

const samples = new Float64Array(MOST_LINES * SIZE);

const between = (a: number, b: number): number =>
  contrast(samples[a] - samples[b], samples[a + 1] - samples[b + 1], samples[a + 2] - samples[b + 2]);

/** Fills `samples`, with a spare line on each side, and gives the number of lines. */
function sample(raster: Raster, { isUpright, first, last, start, length }: BandPlace): number {
  const thickness = Math.max(
    1,
    Math.round(length / LINES_PER_CELL),
    Math.ceil((last - first) / (MOST_LINES - 2)),
  );
  const origin = Math.round(first) - thickness;
  const count = Math.round((last - first) / thickness) + 2;
  const stretch = ((LINE.to - LINE.from) * length) / STRETCHES;
  for (let index = 0; index < STRETCHES; index++) {
    const from = Math.round(start + LINE.from * length + index * stretch);
    const to = Math.round(start + LINE.from * length + (index + 1) * stretch);
    for (let line = 0; line < count; line++) {
      const near = origin + line * thickness;
      const at = line * SIZE + 3 * index;
      if (isUpright) raster.writeMean(near, from, near + thickness, to, samples, at);
      else raster.writeMean(from, near, to, near + thickness, samples, at);
    }
  }
  return count;
}

function strongestEdge(count: number): number {
  let edge = 0;
  for (let at = SIZE; at < (count - 1) * SIZE; at += SIZE) {
    let weakest = Infinity;
    let nextWeakest = Infinity;
    // Corners are often rounded, so an edge need not reach the ends.
    for (let part = at + 3; part < at + SIZE - 3 && nextWeakest > edge; part += 3) {
      const step = between(part - SIZE, part + SIZE);
      nextWeakest = Math.min(nextWeakest, Math.max(step, weakest));
      weakest = Math.min(weakest, step);
    }
    edge = Math.max(edge, Math.sqrt(weakest * nextWeakest));
  }
  return edge;
}

export const scanForEdge = (raster: Raster, place: BandPlace): number => strongestEdge(sample(raster, place));

export function scanBand(raster: Raster, place: BandPlace): Band {
  const count = sample(raster, place);
  const lanes: Lane[] = [];
  for (let at = SIZE; at < (count - 1) * SIZE; at += SIZE) {
    const middle = at + SIZE / 2;
    let variation = 0;
    for (let part = at; part < at + SIZE; part += 3) variation = Math.max(variation, between(part, middle));
    lanes.push({ colour: [samples[middle], samples[middle + 1], samples[middle + 2]], variation });
  }
  return { edge: strongestEdge(count), lanes };
}
