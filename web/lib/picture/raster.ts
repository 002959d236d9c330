import type { Colour } from './colour.js';
import { clamp } from './numbers.js';
import type { Box, Pixels } from './types.js';

/** A smaller picture is enlarged, so that its cells have enough lines of pixels to measure. */
const SMALLEST_SIDE = 240;

const scratch = new Float64Array(3);

/** The source pixels that make up each of `count` new ones, along one axis. */
function spans(start: number, length: number, count: number): [number, number][] {
  return Array.from({ length: count }, (_, index) => {
    const first = start + Math.floor((index * length) / count);
    return [first, Math.max(first + 1, start + Math.floor(((index + 1) * length) / count))];
  });
}

/** A picture at working size, on white. A summed-area table gives any rectangle's mean colour in constant time. */
export class Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue for each pixel. */
  readonly pixels: Uint8ClampedArray;
  private sums?: Int32Array;

  constructor(source: Pixels, mostPixels: number, part: Box = [0, 0, source.width, source.height]) {
    const [width, height] = [part[2] - part[0], part[3] - part[1]];
    const scale = Math.min(
      Math.sqrt(mostPixels / (width * height)),
      Math.ceil(SMALLEST_SIDE / Math.max(width, height)),
    );
    this.width = Math.max(1, Math.round(width * scale));
    this.height = Math.max(1, Math.round(height * scale));
    this.pixels = this.resample(
      source,
      spans(part[0], width, this.width),
      spans(part[1], height, this.height),
    );
  }

  private resample({ width, data }: Pixels, columns: number[][], rows: number[][]): Uint8ClampedArray {
    const pixels = new Uint8ClampedArray(3 * this.width * this.height);
    let to = 0;
    for (const [top, bottom] of rows) {
      for (let column = 0; column < columns.length; column++) {
        const left = columns[column][0];
        const right = columns[column][1];
        let red = 0;
        let green = 0;
        let blue = 0;
        for (let y = top; y < bottom; y++) {
          for (let from = 4 * (y * width + left); from < 4 * (y * width + right); from += 4) {
            const alpha = data[from + 3];
            red += (255 - data[from]) * alpha;
            green += (255 - data[from + 1]) * alpha;
            blue += (255 - data[from + 2]) * alpha;
          }
        }
        const weight = 255 * (right - left) * (bottom - top);
        pixels[to++] = 255 - red / weight;
        pixels[to++] = 255 - green / weight;
        pixels[to++] = 255 - blue / weight;
      }
    }
    return pixels;
  }

  private accumulate(): Int32Array {
    const { width, height, pixels } = this;
    const stride = 3 * (width + 1);
    const sums = new Int32Array(stride * (height + 1));
    for (let y = 0, from = 0; y < height; y++) {
      for (let to = (y + 1) * stride + 3; to < (y + 2) * stride; to++) {
        sums[to] = pixels[from++] + sums[to - 3] + sums[to - stride] - sums[to - stride - 3];
      }
    }
    return sums;
  }

  /** Writes the mean colour of a rectangle of whole pixels at `into[at]`. Past its edge, the picture repeats its last pixel. */
  writeMean(left: number, top: number, right: number, bottom: number, into: Float64Array, at: number): void {
    const { width, height } = this;
    const sums = (this.sums ??= this.accumulate());
    const x0 = clamp(left, 0, width - 1);
    const y0 = clamp(top, 0, height - 1);
    const x1 = clamp(right, x0 + 1, width);
    const y1 = clamp(bottom, y0 + 1, height);
    const above = 3 * y0 * (width + 1);
    const below = 3 * y1 * (width + 1);
    const area = (x1 - x0) * (y1 - y0);
    for (let channel = 0; channel < 3; channel++) {
      const near = 3 * x0 + channel;
      const far = 3 * x1 + channel;
      into[at + channel] =
        (sums[below + far] - sums[below + near] - sums[above + far] + sums[above + near]) / area;
    }
  }

  mean(left: number, top: number, right: number, bottom: number): Colour {
    this.writeMean(Math.round(left), Math.round(top), Math.round(right), Math.round(bottom), scratch, 0);
    return [scratch[0], scratch[1], scratch[2]];
  }
}
