// Draws a board as a game might show it: on a floor, in a frame, among buttons and words, and perhaps as a JPEG.
import jpeg from 'jpeg-js';
import type { Grid } from './boards.js';
import { Canvas, hsl, shade, wood, type Random, type Rgb } from './canvas.js';
import { STYLES, type StyleName } from './styles.js';
import { printNumber, type Typeface } from './tiles.js';

export interface Look {
  style: StyleName;
  screen?: 'cropped' | 'phone' | 'desktop';
  /** The side of a cell, in pixels. */
  cell?: number;
  /** 100 is not compressed. */
  quality?: number;
  /** If given, each piece's label is printed on it. */
  typeface?: Typeface;
  /** Where the frame is open: a side, the first row or column, and how many. */
  exit?: [side: 'left' | 'top' | 'right' | 'bottom', first: number, count: number];
}

/** A rectangle's one part, or else a part for each two cells that touch. */
export function partsOf(grid: Grid, label: string) {
  const cells = grid.flatMap((labels, y) => labels.flatMap((other, x) => (other === label ? [[x, y]] : [])));
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  if ((right - left) * (bottom - top) === cells.length) return [[left, top, right - left, bottom - top]];
  return cells.flatMap(([x, y]) => [
    ...(grid[y][x + 1] === label ? [[x, y, 2, 1]] : []),
    ...(grid[y + 1]?.[x] === label ? [[x, y, 1, 2]] : []),
  ]);
}

function drawControls(canvas: Canvas, [left, top, width, height]: number[], ink: Rgb, random: Random) {
  const size = Math.min(height * 0.3, width * 0.13);
  const count = 2 + random.below(3);
  const [colour, radius] = [hsl(random.below(360), 0.5, 0.5), size * random.pick([0, 0.2, 0.5])];
  canvas.lettering(left + width * 0.3, top + height * 0.15, size * 0.5, 7, ink, random);
  for (let index = 0; index < count; index++) {
    const x = left + (width * (index + 0.15)) / count;
    canvas.box(x, top + height * 0.5, (width * 0.7) / count, size, colour, radius);
    canvas.lettering(x + size * 0.3, top + height * 0.5 + size * 0.3, size * 0.4, 2, [255, 255, 255], random);
  }
}

export function screenshot(grid: Grid, look: Look, random: Random) {
  const { style, screen = random.pick(['cropped', 'phone', 'desktop']), exit } = look;
  const { cell = random.between(30, 80), quality = random.pick([100, 100, 85, 60, 40]) } = look;
  const [width, height] = [grid[0].length * cell, grid.length * cell];
  const [padding, frame] = [cell * random.pick([0, 0, 0.05, 0.1]), cell * random.between(0.04, 0.3)];
  const [left, top, right, bottom] = {
    cropped: [0, 0, 0, 0].fill(random.pick([0, random.between(0, cell)])),
    phone: [0.4 * cell, height * random.between(0.3, 0.6), 0.4 * cell, height * 0.5],
    desktop: [width * random.between(0.2, 0.9), height * 0.3, width * 0.8, height * random.between(0.1, 0.3)],
  }[screen];

  const isDark = random.chance(0.4);
  const floor = hsl(
    random.below(360),
    random.between(0, 0.3),
    isDark ? random.between(0.1, 0.25) : random.between(0.8, 0.97),
  );
  const page = random.chance(0.25)
    ? floor
    : hsl(random.below(360), random.between(0, 0.5), random.between(0.1, 0.95));
  const size = [left + width + right, top + height + bottom].map(Math.round);
  const canvas = new Canvas(
    size[0],
    size[1],
    style === 'wooden' ? wood(page, true, random) : (_, y) => shade(page, (-0.1 * y) / size[1]),
  );
  const ink = page[1] > 128 ? [20, 20, 20] : [240, 240, 240];
  if (screen !== 'cropped') drawControls(canvas, [left, 0, width, top - frame], ink, random);
  if (screen === 'phone') drawControls(canvas, [left, top + height + frame, width, bottom], ink, random);
  if (screen === 'desktop')
    drawControls(canvas, [left + width + cell, top, right - cell, height / 2], ink, random);

  const around = (reach: number) =>
    [left - reach, top - reach, width + 2 * reach, height + 2 * reach] as const;
  canvas.box(...around(padding + frame), shade(floor, isDark ? 0.35 : -0.6), random.pick([0, frame]));
  canvas.box(...around(padding), style === 'wooden' ? wood(floor, false, random) : floor);
  if (exit) {
    const [side, first, count] = exit;
    const depth = padding + frame + 1;
    const place = { left: left - depth, top: top - depth, right: left + width, bottom: top + height }[side];
    if (side === 'left' || side === 'right')
      canvas.box(place, top + first * cell, depth, count * cell, floor);
    else canvas.box(left + first * cell, place, count * cell, depth, floor);
  }
  const pattern = random.pick(['plain', 'plain', 'ruled', 'tiled', 'chequered']);
  const marking = shade(floor, random.between(0.05, pattern === 'ruled' ? 0.5 : 0.12) * (isDark ? 1 : -1));
  grid.forEach((labels, row) =>
    labels.forEach((label, column) => {
      const [x, y, gap] = [left + column * cell, top + row * cell, cell * 0.05];
      if (pattern === 'ruled' && column > 0) canvas.box(x - 0.6, y, 1.2, cell, marking);
      if (pattern === 'ruled' && row > 0) canvas.box(x, y - 0.6, cell, 1.2, marking);
      if (pattern === 'tiled') canvas.box(x + gap, y + gap, cell - 2 * gap, cell - 2 * gap, marking, gap);
      if (pattern === 'chequered' && (row + column) % 2) canvas.box(x, y, cell, cell, marking);
      if (label === '#')
        canvas.box(x + 1, y + 1, cell - 2, cell - 2, isDark ? [150, 150, 150] : [60, 60, 60]);
    }),
  );

  const anyColour = () => hsl(random.between(35, 290), random.between(0.35, 0.8), random.between(0.42, 0.62));
  const palette = Array.from({ length: random.pick([1, 2, 12]) }, anyColour);
  const paint = STYLES[style](canvas, cell, random);
  const colours: Record<string, Rgb> = {};
  [...new Set(grid.flat().filter((label) => !'.#'.includes(label)))].forEach((label, index) => {
    const parts = partsOf(grid, label).map(([x, y, across, down]) => [
      left + x * cell,
      top + y * cell,
      across * cell,
      down * cell,
    ]);
    const ownColour = hsl(35 + ((index * 97) % 255), 0.65, 0.35 + 0.13 * (index % 3));
    if (label === 'A') colours[label] = hsl(random.between(350, 368), 0.75, 0.5);
    else colours[label] = style === 'tabular' ? ownColour : random.pick(palette);
    paint({ parts, colour: colours[label], isBare: Boolean(look.typeface) });
    if (!look.typeface) return;
    const print = shade(colours[label], colours[label][1] > 140 ? -0.8 : 0.9);
    printNumber(
      canvas,
      label,
      [parts[0][0] + cell / 2, parts[0][1] + cell / 2],
      0.55 * cell,
      look.typeface,
      print,
    );
  });
  const image =
    quality === 100 ? canvas : jpeg.decode(jpeg.encode(canvas, quality).data, { useTArray: true });
  return {
    image,
    colours,
    cell,
    box: [left, top, left + width, top + height] as [number, number, number, number],
  };
}
