import { describe, expect, test } from 'vitest';
import { readPicture, readPlan, writePlan } from '../../../web/lib/index.js';
import { assign, leadsOf } from '../../../web/lib/picture/tiles/assignment.js';
import type { Grid } from './support/boards.js';
import { Canvas, Random } from './support/canvas.js';
import { type Look, screenshot } from './support/screenshots.js';
import { printNumber, shuffledTiles, tilesOf, TYPEFACES } from './support/tiles.js';

const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
const EIGHT = tilesOf('8 6 7', '2 5 4', '3 . 1');

/** Bare numbers on white, 40 pixels apart. `slope` is how much each row falls. */
function print(grid: Grid, { image = new Canvas(400, 300, WHITE), left = 40, slope = 0 } = {}) {
  grid.forEach((labels, row) =>
    labels.forEach((label, column) => {
      const place = [left + 40 * column, 50 + 40 * (row + slope * column)];
      if (label !== '.') printNumber(image, label, place, 24, 'Roboto Medium', BLACK);
    }),
  );
  return image;
}

test.each(TYPEFACES.map((typeface, seed) => [typeface, seed] as const))(
  'tiles in %s are read',
  async (typeface, seed) => {
    const random = new Random(seed);
    const grid = shuffledTiles(3 + (seed % 4), 3 + ((seed < 12 ? seed : seed + 1) % 4), random);
    const look: Look = {
      style: random.pick(['flat', 'bevelled', 'wooden', 'glossy', 'outlined']),
      cell: random.between(40, 56),
      quality: random.pick([100, 100, 70]),
      typeface,
    };
    const drawn = screenshot(grid, look, random);
    const { plan, box, doubts } = await readPicture(drawn.image);
    expect([plan.game, plan.grid, doubts]).toEqual(['tiles', grid, []]);
    box.forEach((place, side) => expect(Math.abs(place - drawn.box[side])).toBeLessThan(drawn.cell / 5));
  },
);

describe('the goal', () => {
  test.each([
    ['the blank last', EIGHT],
    ['the blank first', tilesOf('1 2 .', '3 4 5', '6 7 8')],
    ['a spiral', tilesOf('1 2 3', '8 6 4', '7 5 .')],
    ['out of reach', tilesOf('1 2 3 4', '5 6 7 8', '9 10 11 12', '13 15 14 .')],
  ])('is that of the same tiles as text: %s', async (_, grid) => {
    const { plan, sure } = await readPicture(print(grid));
    const typed = readPlan(grid.map((row) => row.join(' ')).join('\n'));
    expect([writePlan(plan), plan.reading?.summary, sure]).toEqual([
      writePlan(typed),
      typed.reading?.summary,
      true,
    ]);
  });

  test('is a stated guess where the text would be ambiguous', async () => {
    const grid = tilesOf('6 8 7', '2 5 4', '3 . 1');
    expect(await readPicture(print(grid))).toMatchObject({
      plan: { grid, goal: tilesOf('1 2 3', '8 . 4', '7 6 5') },
      sure: false,
      doubts: [expect.stringContaining('the goal is a guess')],
    });
  });

  test.each([
    ['the usual one', tilesOf('1 2 3', '4 5 6', '7 8 .'), true],
    ['another', tilesOf('. 1 2', '3 4 5', '6 7 8'), false],
  ])('beside the board is not taken for it: %s', async (_, goal, sure) => {
    const image = print(EIGHT, { image: print(goal), left: 260 });
    expect(await readPicture(image)).toMatchObject({ plan: { grid: EIGHT }, sure });
  });
});

test.each([
  ['counters in line with the board', ['12 0 7', '8 6 7', '2 5 4', '3 . 1']],
  ['a blank that is printed as 0', ['8 6 7', '2 5 4', '3 0 1']],
  ['leading zeros', ['08 06 07', '02 05 04', '03 . 01']],
])('%s do no harm', async (_, rows) => {
  expect(await readPicture(print(tilesOf(...rows)))).toMatchObject({ plan: { grid: EIGHT }, sure: true });
});

test.each([
  ['a number is there twice', print(tilesOf('8 6 7', '2 5 4', '3 . 7'))],
  ['a number is too high', print(tilesOf('8 6 7', '2 5 4', '3 . 11'))],
  ['a number is hidden', print(tilesOf('8 6 7', '2 . 4', '3 . 1'))],
  ['half of a 10 is hidden', print(tilesOf('1 2 3 4', '5 6 7 8', '9 0 11 12', '13 14 . 15'))],
  ['there is no blank', print(tilesOf('8 6 7', '2 5 4', '3 9 1'))],
  ['the board is larger than 6 by 6', print(shuffledTiles(6, 7, new Random(1)))],
  ['the picture is tilted', print(EIGHT, { slope: 0.12 })],
])('no reading is sure where %s', async (_, image) => {
  const { sure } = await readPicture(image, { game: 'tiles' }).catch((error) => {
    expect(error.code).toBe('no-board');
    return { sure: false };
  });
  expect(sure).toBe(false);
});

test('a box chooses between two boards', async () => {
  const other = tilesOf('1 2 3', '4 5 6', '. 7 8');
  const image = print(other, { image: print(EIGHT), left: 260 });
  const box: [number, number, number, number] = [238, 28, 362, 153];
  expect(await readPicture(image, { box })).toMatchObject({ plan: { grid: other }, box, sure: true });
});

test('the assignment gives up a best match for a better whole, and knows its lead', () => {
  const similarities = [
    [9, 8, 0],
    [8, 1, 5],
    [5, 0, 6],
  ];
  expect(assign(similarities)).toEqual([1, 0, 2]);
  expect(leadsOf(similarities, [1, 0, 2])).toEqual([22 - 16, 22 - 18, 22 - 18]);
  expect(leadsOf(similarities, [0, 1, 2])[0]).toBeLessThan(0);
});
