// How much a patch of ink looks like each digit. Shapes are compared by which way their outline faces in each part of
// their box (a histogram of oriented gradients), which depends little on the typeface.
import { clamp, ramp } from '../numbers.js';
import type { Box } from '../types.js';
import type { Blob } from './blobs.js';
import { digitStrokes, type Point } from './digit-strokes.js';

// These were set on the tile boards that docs/contributing/picture-reader.md lists.
const ZONES = { across: 4, down: 6 };
const DIRECTIONS = 8;
/** In heights. A narrower shape is centred and not stretched, or a 1 would have the outline of a 0. */
const NARROWEST = 0.5;
const USUAL_WIDTH = 0.7;
/** A large digit is sampled at about this many rows. */
export const SAMPLED_ROWS = 24;

/**
 * The widths of the medium, light and black pens, in the units of the paths. Each model is drawn upright and italic.
 */
const PEN_WIDTHS = [19, 9, 31];
const SLANTS = [0, 0.2];
/** Only a shape that is this similar to the medium model is compared with the other two, which saves most of the time. */
const WORTH_VARYING = 0.78;
const MODEL = { width: 36, height: 36, unitsPerPixel: 4, margin: 22 };

/** How much ink is at a place, from 0 for the background to 1. */
export function inkAt(
  { channel: { width, height, values }, paper, ink }: Blob,
  x: number,
  y: number,
): number {
  return ramp(values[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)], paper, ink);
}

/** Shares a weight among the nearest zones and directions, so that a small shift makes a small change. */
function vote(
  histogram: Float32Array,
  across: number,
  down: number,
  direction: number,
  weight: number,
): void {
  const column = clamp(across * ZONES.across - 0.5, 0, ZONES.across - 1);
  const row = clamp(down * ZONES.down - 0.5, 0, ZONES.down - 1);
  const first = Math.floor(direction);
  for (let y = Math.floor(row); y < row + 1; y++) {
    for (let x = Math.floor(column); x < column + 1; x++) {
      const share = weight * (1 - Math.abs(y - row)) * (1 - Math.abs(x - column));
      const zone = (y * ZONES.across + x) * DIRECTIONS;
      histogram[zone + (first % DIRECTIONS)] += share * (first + 1 - direction);
      histogram[zone + ((first + 1) % DIRECTIONS)] += share * (direction - first);
    }
  }
}

/** A vector of length 1. */
function describe(blob: Blob): Float32Array {
  const [left, top, right, bottom] = blob.box;
  const height = bottom - top;
  const width = Math.max(right - left, NARROWEST * height);
  const step = Math.max(1, Math.round(height / SAMPLED_ROWS));
  const [columns, rows] = [Math.ceil((right - left) / step), Math.ceil(height / step)];
  // The samples have a bare margin of two, since what lies beyond the box may be the next digit.
  const down = columns + 4;
  const ink = new Float32Array(down * (rows + 4));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      ink[(row + 2) * down + column + 2] = inkAt(blob, left + column * step, top + row * step);
  }
  const histogram = new Float32Array(ZONES.across * ZONES.down * DIRECTIONS);
  for (let y = top - step, start = down + 1; y < bottom + step; y += step, start += down) {
    for (let x = left - step, at = start; x < right + step; x += step, at++) {
      const falling = ink[at + down + 1] - ink[at - down - 1];
      const rising = ink[at - down + 1] - ink[at + down - 1];
      // The gradient is that of the shape once it is stretched to the models' proportions.
      const dx = ((2 * (ink[at + 1] - ink[at - 1]) + falling + rising) * width) / (USUAL_WIDTH * height);
      const dy = 2 * (ink[at + down] - ink[at - down]) + falling - rising;
      if (dx === 0 && dy === 0) continue;
      const direction = (Math.atan2(dy, dx) / (2 * Math.PI) + 1) * DIRECTIONS;
      const across = 0.5 + (x + 0.5 - (left + right) / 2) / width;
      vote(histogram, across, (y + 0.5 - top) / height, direction, Math.sqrt(dx * dx + dy * dy));
    }
  }
  let total = Number.MIN_VALUE;
  for (const weight of histogram) total += weight;
  for (let bin = 0; bin < histogram.length; bin++) histogram[bin] = Math.sqrt(histogram[bin] / total);
  return histogram;
}

/** The stroke as each of the pens draws it. */
function drawModels(stroke: readonly Point[], slant: number): Blob[] {
  const { width, height, unitsPerPixel, margin } = MODEL;
  const xs = stroke.map(([x, y]) => (x + slant * (100 - y) + margin) / unitsPerPixel);
  const ys = stroke.map(([, y]) => (y + margin) / unitsPerPixel);
  // Only the pixels that the widest pen reaches need their distance from the stroke.
  const reach = Math.ceil(Math.max(...PEN_WIDTHS) / 2 / unitsPerPixel) + 1;
  const distances = new Float32Array(width * height).fill(reach);
  xs.forEach((x, point) => {
    const y = ys[point];
    for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(height, y + reach); row++) {
      for (let column = Math.max(0, Math.floor(x - reach)); column < Math.min(width, x + reach); column++) {
        const distance = Math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2);
        distances[row * width + column] = Math.min(distances[row * width + column], distance);
      }
    }
  });
  const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return PEN_WIDTHS.map((pen) => {
    const radius = pen / 2 / unitsPerPixel;
    const values = new Uint8ClampedArray(distances.map((distance) => 255 * (radius + 0.5 - distance)));
    const box = bounds.map((place, side) => Math.round(place + (side < 2 ? -radius : radius))) as Box;
    return { box, channel: { width, height, values }, paper: 0, ink: 255 };
  });
}

/** By digit, then by stroke and slant, then by pen. */
let models: Float32Array[][][] | undefined;

/** The length must be a multiple of four. Four products at a time take half as long. */
function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at += 4)
    total += a[at] * b[at] + a[at + 1] * b[at + 1] + (a[at + 2] * b[at + 2] + a[at + 3] * b[at + 3]);
  return total;
}

/** For each digit, the similarity of its nearest model, from 0 to 1. */
export function matchDigits(blob: Blob): number[] {
  models ??= digitStrokes().map((strokes) =>
    strokes.flatMap((stroke) => SLANTS.map((slant) => drawModels(stroke, slant).map(describe))),
  );
  const shape = describe(blob);
  return models.map((ofDigit) => {
    let best = 0;
    for (const variants of ofDigit) {
      const first = dot(shape, variants[0]);
      best = Math.max(best, first);
      if (first < WORTH_VARYING) continue;
      for (let index = 1; index < variants.length; index++)
        best = Math.max(best, dot(shape, variants[index]));
    }
    return best;
  });
}
