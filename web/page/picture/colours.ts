import type { Cell } from '../../lib/index.js';
import { type Box, type Grid, piecesOf, type Pixels } from '../../lib/internal.js';

/** Places across a cell that lie on even a narrow car, and mostly off a label in the middle. */
const SAMPLES = [0.25, 0.33, 0.42, 0.58, 0.67, 0.75];

type Rgb = readonly number[];

/** The sample that is nearest to all the others. Unlike their mean, it is a colour that the piece really has. */
function typical(samples: readonly Rgb[]): Rgb {
  const apart = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
  const totals = samples.map((sample) => samples.reduce((total, other) => total + apart(sample, other), 0));
  return samples[totals.indexOf(Math.min(...totals))];
}

/** Each piece's colour in the picture, as `#rrggbb`. */
export function pieceColours({ width, height, data }: Pixels, box: Box, grid: Grid): Record<string, string> {
  const [left, top, right, bottom] = box;
  const within = (place: number, length: number): number =>
    Math.min(length - 1, Math.max(0, Math.floor(place)));
  const samplesOf = ({ row, column }: Cell): Rgb[] =>
    SAMPLES.flatMap((down) =>
      SAMPLES.map((across) => {
        const x = within(left + ((column + across) * (right - left)) / grid[0].length, width);
        const y = within(top + ((row + down) * (bottom - top)) / grid.length, height);
        return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
      }),
    );
  const hex = (colour: Rgb): string =>
    `#${colour.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  return Object.fromEntries(
    [...piecesOf(grid)].map(([label, cells]) => [label, hex(typical(cells.slice(0, 4).flatMap(samplesOf)))]),
  );
}
