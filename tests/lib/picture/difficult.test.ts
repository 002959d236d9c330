import { expect, test } from 'vitest';
import { readPicture } from '../../../web/lib/index.js';
import { findBoard } from '../../../web/lib/internal.js';
import { type Grid, outline } from './support/boards.js';
import { Canvas, hsl, type Paint, Random, type Rgb } from './support/canvas.js';
import { partsOf } from './support/screenshots.js';
import { STYLES } from './support/styles.js';

const gridOf = (...rows: string[]) => rows.map((row) => [...row]);
const LOT = gridOf('BB...C', 'D..E.C', 'DAAE.C', 'D..E..', 'F...GG', 'F.HHH.');
const TRAY = gridOf('BAAC', 'BAAC', 'DEEF', 'DGHF', 'I..J');
const [BLACK, WHITE, RED] = [
  [0, 0, 0],
  [255, 255, 255],
  [220, 40, 40],
];
const CELL = 36;

const colourOf = (label: string) =>
  label === 'A' ? RED : hsl(40 + ((label.charCodeAt(0) * 67) % 240), 0.6, 0.5);

interface Drawing {
  image?: Canvas;
  corner?: number[];
  floor?: Paint;
  fill?: (label: string) => Rgb;
  inset?: number;
  /** Paints a piece in place of the plain outlined box. */
  paint?: (piece: { parts: number[][]; colour: Rgb }) => void;
}

function draw(grid: Grid, drawing: Drawing = {}) {
  const { image = new Canvas(256, 256, WHITE), corner: [left, top] = [20, 20], floor = WHITE } = drawing;
  const { fill = colourOf, inset = 3, paint } = drawing;
  const [width, height] = [grid[0].length * CELL, grid.length * CELL];
  image.box(left - 3, top - 3, width + 6, height + 6, BLACK);
  image.box(left, top, width, height, floor);
  for (const label of new Set(grid.flat().filter((cell) => !'.#'.includes(cell)))) {
    const [x, y, across, down] = partsOf(grid, label)[0].map((cells) => cells * CELL);
    const shrunk = (by: number) => [left + x + by, top + y + by, across - 2 * by, down - 2 * by] as const;
    if (paint) paint({ parts: [[...shrunk(0)]], colour: fill(label) });
    else {
      image.box(...shrunk(inset - 1), BLACK);
      image.box(...shrunk(inset + 1), fill(label));
    }
  }
  return image;
}

async function expectRead(image: Canvas, grid: Grid) {
  const reading = await readPicture(image);
  expect(outline(reading.plan.grid, reading.plan.sofa)).toBe(outline(grid));
  return reading;
}

test('two bolted squares side by side are walls', async () => {
  const grid = LOT.with(0, [...'BB.##C']);
  const image = draw(grid);
  image.box(20 + 3 * CELL, 20, 2 * CELL, CELL, [60, 60, 60]);
  for (const across of [3.15, 3.85, 4.15, 4.85])
    for (const down of [0.15, 0.85])
      image.box(18.5 + across * CELL, 18.5 + down * CELL, 3, 3, [190, 190, 190], 2);
  await expectRead(image, grid);
  expect(findBoard(image, {})?.doubtfulCells).toEqual([3, 4].map((column) => ({ row: 0, column })));
});

test.each([0, 3])(
  'a nearly white piece, %i pixels from its neighbours, is not the white floor',
  async (inset) => {
    const image = draw(TRAY, { inset, fill: (label) => (label === 'E' ? [243, 243, 243] : colourOf(label)) });
    expect((await expectRead(image, TRAY)).doubts).toContain('A piece has nearly the colour of the floor.');
  },
);

test('a nearly white piece in a shop is not a goal that is painted on the floor', async () => {
  const grid = gridOf('BBCCC', 'BB...', '....E', 'DAA.E', 'DAAFF');
  const image = draw(grid, { fill: (label) => (label === 'E' ? [243, 243, 243] : colourOf(label)) });
  expect((await expectRead(image, grid)).doubts).toContain('A piece has nearly the colour of the floor.');
});

test('a line drawing is read from the pieces’ own outlines', async () => {
  await expectRead(draw(LOT, { fill: () => WHITE }), LOT);
});

test('where pieces share their lines, labels tell them from the floor', async () => {
  const image = draw(TRAY, { fill: () => WHITE, inset: 0 });
  for (const label of 'ABCDEFGHIJ') {
    const [x, y, across, down] = partsOf(TRAY, label)[0].map((cells) => cells * CELL);
    image.lettering(16 + x + across / 2, 13 + y + down / 2, 14, 1, BLACK, new Random(label.charCodeAt(0)));
  }
  await expectRead(image, TRAY);
});

test('cars are read on gravel', async () => {
  const random = new Random(1);
  const stones = Array.from({ length: 64 * 64 }, () => hsl(30, 0.08, random.between(0.15, 0.75)));
  const image = new Canvas(256, 256, [50, 100, 70]);
  const floor: Paint = (x, y) => stones[64 * (y >> 2) + (x >> 2)];
  await expectRead(draw(LOT, { image, floor, paint: STYLES.cars(image, CELL, random) }), LOT);
});

test('a small window is found on a busy desktop', async () => {
  const random = new Random(1);
  const image = new Canvas(1700, 1100, WHITE);
  for (let spot = 0; spot < 1500; spot++) {
    const [size, colour] = [random.between(20, 70), hsl(random.below(360), 0.5, random.between(0.1, 0.9))];
    image.box(random.below(1700) - 20, random.below(1100) - 20, size, size, colour, size);
  }
  image.box(880, 350, 256, 290, [220, 220, 220]);
  const { box } = await expectRead(draw(LOT, { image, corner: [900, 400] }), LOT);
  [900, 400, 1116, 616].forEach((place, side) => expect(Math.abs(box[side] - place)).toBeLessThan(CELL / 4));
});

test('a door makes a sure reading unsure', async () => {
  const image = draw(LOT);
  expect((await readPicture(image)).doubts).toEqual([]);
  image.box(20 + CELL, 11, 2 * CELL, 9, colourOf('B'));
  expect((await readPicture(image)).doubts).toEqual([expect.stringContaining('doors')]);
});

test.each([
  ['turned', (x: number, y: number) => [x + 0.04 * y, y - 0.04 * x]],
  ['in perspective', (x: number, y: number) => [x * (1 + y / 1800), y]],
])('a photo that is %s is not sure', async (_, warp) => {
  const { data } = draw(LOT);
  const photo = new Canvas(256, 256, (x, y) => {
    const [across, down] = warp(x - 128, y - 128).map((place) =>
      Math.max(0, Math.min(255, Math.round(place + 128))),
    );
    return [...data.subarray(4 * (256 * down + across)).subarray(0, 3)];
  });
  expect((await readPicture(photo)).doubts).toContain('The picture was taken at an angle.');
});
