// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { contrast } from '../colour.js';
import { clamp } from '../numbers.js';
import type { Raster } from '../raster.js';

/** A change of colour of this size counts as half an edge, and one below the noise as none. */
const HALF_EDGE = 14;
const NOISE = 2;

/**
 * The edges that run one way, as running totals along each line of pixels in that direction.
 * A line's `offset` is its x if it is upright, and else its y.
 */
export class EdgeLines {
  readonly totals: Float32Array;

  constructor(
    readonly count: number,
    readonly length: number,
    strengthAt: (offset: number, along: number) => number,
  ) {
    this.totals = new Float32Array((length + 1) * count);
    for (let along = 0, at = 0; along < length; along++) {
      for (let offset = 0; offset < count; offset++, at++) {
        this.totals[at + count] = this.totals[at] + strengthAt(offset, along);
      }
    }
  }

  /** A line's mean strength between two places is `(totals[far + offset] - totals[near + offset]) * share`. */
  stretch(from: number, to: number): { near: number; far: number; share: number } {
    const first = clamp(Math.round(from), 0, this.length - 1);
    const last = clamp(Math.round(to), first + 1, this.length);
    return { near: first * this.count, far: last * this.count, share: 1 / (last - first) };
  }

  /** For every line, the mean strength between two places along it. */
  profile(from: number, to: number, into = new Float32Array(this.count)): Float32Array {
    const { count, totals } = this;
    const { near, far, share } = this.stretch(from, to);
    for (let offset = 0; offset < count; offset++) {
      into[offset] = (totals[far + offset] - totals[near + offset]) * share;
    }
    return into;
  }
}

export interface LineEdges {
  /** Edges that run along the line. */
  along: EdgeLines;
  /** Edges that the line crosses. */
  crossed: EdgeLines;
}

export interface Edges {
  upright: LineEdges;
  level: LineEdges;
}

/** How much of an edge, from 0 to 1, lies between the pixels `step` before and after each. */
function gradient({ width, height, pixels }: Raster, dx: number, dy: number): Float32Array {
  const strengths = new Float32Array(width * height);
  const step = 3 * (dx + dy * width);
  // A change is averaged along the edge, which cancels dither and grain.
  const side = 3 * (dy + dx * width);
  const change = (at: number) =>
    pixels[at + step - side] +
    pixels[at + step] +
    pixels[at + step + side] -
    (pixels[at - step - side] + pixels[at - step] + pixels[at - step + side]);
  for (let y = 1; y < height - 1; y++) {
    for (let index = y * width + 1; index < (y + 1) * width - 1; index++) {
      const size = contrast(change(3 * index), change(3 * index + 1), change(3 * index + 2)) / 3 - NOISE;
      if (size > 0) strengths[index] = size / (size + HALF_EDGE);
    }
  }
  return strengths;
}

export function findEdges(raster: Raster): Edges {
  const { width, height } = raster;
  const [sideways, downwards] = [gradient(raster, 1, 0), gradient(raster, 0, 1)];
  // Only the edges that are nearly straight count as running along a line.
  const lead = (main: number, other: number) => Math.max(0, main - other);
  return {
    upright: {
      along: new EdgeLines(width, height, (x, y) => lead(sideways[y * width + x], downwards[y * width + x])),
      crossed: new EdgeLines(width, height, (x, y) => downwards[y * width + x]),
    },
    level: {
      along: new EdgeLines(height, width, (y, x) => lead(downwards[y * width + x], sideways[y * width + x])),
      crossed: new EdgeLines(height, width, (y, x) => sideways[y * width + x]),
    },
  };
}
