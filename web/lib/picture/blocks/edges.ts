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
  ) {
    this.totals = new Float32Array((length + 1) * count);
  }

  /** Each line must be filled from its start. */
  add(offset: number, along: number, strength: number): void {
    const at = along * this.count + offset;
    this.totals[at + this.count] = this.totals[at] + strength;
  }

  /** A line's mean strength between two places is `(totals[far + offset] - totals[near + offset]) * share`. */
  stretch(from: number, to: number): { near: number; far: number; share: number } {
    const first = clamp(Math.round(from), 0, this.length - 1);
    const last = clamp(Math.round(to), first + 1, this.length);
    return { near: first * this.count, far: last * this.count, share: 1 / (last - first) };
  }

  /** For every line, the mean strength between two places along it. */
  profile(from: number, to: number): Float32Array {
    const { count, totals } = this;
    const { near, far, share } = this.stretch(from, to);
    return new Float32Array(count).map((_, offset) => (totals[far + offset] - totals[near + offset]) * share);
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

/** The change of one channel between the pixels on either side. Three are summed along the edge, which cancels grain. */
function changeAt(pixels: Uint8ClampedArray, at: number, across: number, along: number): number {
  const after = pixels[at + across - along] + pixels[at + across] + pixels[at + across + along];
  return after - pixels[at - across - along] - pixels[at - across] - pixels[at - across + along];
}

/** How much of an edge, from 0 to 1, runs through a pixel. */
function strengthAt(pixels: Uint8ClampedArray, at: number, across: number, along: number): number {
  const red = changeAt(pixels, at, across, along);
  const green = changeAt(pixels, at + 1, across, along);
  const blue = changeAt(pixels, at + 2, across, along);
  const size = contrast(red, green, blue) / 3 - NOISE;
  return size > 0 ? size / (size + HALF_EDGE) : 0;
}

export function findEdges({ width, height, pixels }: Raster): Edges {
  const upright = { along: new EdgeLines(width, height), crossed: new EdgeLines(width, height) };
  const level = { along: new EdgeLines(height, width), crossed: new EdgeLines(height, width) };
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = 3 * y * width; x < width; x++, at += 3) {
      const isInner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
      const sideways = isInner ? strengthAt(pixels, at, 3, 3 * width) : 0;
      const downwards = isInner ? strengthAt(pixels, at, 3 * width, 3) : 0;
      // Only the edges that are nearly straight count as running along a line.
      upright.along.add(x, y, Math.max(0, sideways - downwards));
      upright.crossed.add(x, y, downwards);
      level.along.add(y, x, Math.max(0, downwards - sideways));
      level.crossed.add(y, x, sideways);
    }
  }
  return { upright, level };
}
