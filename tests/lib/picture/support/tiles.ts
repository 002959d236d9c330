// Draws numbered tiles in real typefaces, on the screens that blocks are drawn on.
import { readFileSync } from 'node:fs';
import jpeg from 'jpeg-js';
import type { Grid } from './boards.js';
import { type Canvas, mix, type Random, type Rgb } from './canvas.js';

/** The rows of digits.jpg: 0 to 9 at 42 pixels, in squares of 48, printed from Debian's free font packages. */
export const TYPEFACES = [
  'Liberation Sans',
  'Liberation Serif',
  'Liberation Mono Bold',
  'Roboto Medium',
  'Open Sans Extrabold',
  'Lato Light',
  'Carlito Bold Italic',
  'Comic Neue Bold',
  'Quicksand Medium',
  'Bebas Neue Bold',
  'Play',
  'Vollkorn',
  'Fira Code',
  'DejaVu Serif Bold',
] as const;
export type Typeface = (typeof TYPEFACES)[number];

const SQUARE = 48;
const sheet = jpeg.decode(readFileSync(new URL('./digits.jpg', import.meta.url)), { useTArray: true });
const inkAt = (x: number, y: number) =>
  1 - sheet.data[4 * (Math.floor(y) * sheet.width + Math.floor(x))] / 255;

/** The sheet's columns that spell a number, with two bare ones after each digit. */
function columnsOf(text: string, top: number) {
  const offsets = [...Array(SQUARE).keys()];
  return [...text].flatMap((digit) => {
    const left = SQUARE * Number(digit);
    const inked = offsets.filter((x) => offsets.some((y) => inkAt(left + x, top + y) > 0.3));
    return offsets.slice(inked[0] - 1, inked.at(-1)! + 3).map((x) => left + x);
  });
}

/** `size` is that of a square of the sheet. */
export function printNumber(
  canvas: Canvas,
  text: string,
  [x, y]: number[],
  size: number,
  typeface: Typeface,
  ink: Rgb,
) {
  const [top, scale] = [SQUARE * TYPEFACES.indexOf(typeface), size / SQUARE];
  const columns = columnsOf(text, top);
  const [width, height] = [Math.floor(columns.length * scale), Math.floor(size)];
  const [left, upper] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  const samples = [0.17, 0.5, 0.83];
  canvas.box(left, upper, width, height, (across, down) => {
    let cover = 0;
    for (const dx of samples)
      for (const dy of samples)
        cover +=
          inkAt(columns[Math.floor((across - left + dx) / scale)], top + (down - upper + dy) / scale) / 9;
    const at = 4 * (down * canvas.width + across);
    return mix([...canvas.data.subarray(at, at + 3)], ink, cover);
  });
}

export const tilesOf = (...rows: string[]): Grid => rows.map((row) => row.trim().split(/ +/));

/** Shuffled by legal pushes from the usual goal. */
export function shuffledTiles(rows: number, columns: number, random: Random): Grid {
  const cells = Array.from({ length: rows * columns }, (_, cell) => String(cell + 1)).with(-1, '.');
  for (let push = 0; push < 2000; push++) {
    const blank = cells.indexOf('.');
    const step = random.pick([-1, 1, -columns, columns]);
    const wraps =
      Math.abs(step) === 1 && Math.floor((blank + step) / columns) !== Math.floor(blank / columns);
    if (!wraps && blank + step in cells) [cells[blank], cells[blank + step]] = [cells[blank + step], '.'];
  }
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}
