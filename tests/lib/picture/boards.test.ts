import { describe, expect, test } from 'vitest';
import { readPicture, readPlan, solve, writePlan } from '../../../web/lib/index.js';
import { klotski, outline, rushHour, shop, type Grid } from './support/boards.js';
import { Random } from './support/canvas.js';
import { screenshot, type Look } from './support/screenshots.js';

const gridOf = (...rows: string[]) => rows.map((row) => [...row]);
const LOT = gridOf('BB...C', 'D..E.C', 'DAAE.C', 'D..E..', 'F...GG', 'F.HHH.');
const TRAY = gridOf('BAAC', 'BAAC', 'DEEF', 'DGHF', 'I..J');

async function read(grid: Grid, look: Look, random = new Random(1)) {
  const drawn = screenshot(grid, look, random);
  return { drawn, ...(await readPicture(drawn.image)) };
}

describe('seeded boards', () => {
  const cases: [string, (random: Random) => Grid, Look][] = [
    ['Rush Hour', rushHour, { style: 'flat', screen: 'phone', cell: 150, quality: 100 }],
    ['Rush Hour', rushHour, { style: 'wooden', screen: 'phone', cell: 60, quality: 60 }],
    ['Rush Hour', rushHour, { style: 'cars', screen: 'desktop', cell: 45, quality: 85 }],
    ['Rush Hour', rushHour, { style: 'outlined', screen: 'cropped', cell: 24, quality: 100 }],
    [
      'Rush Hour of 8 by 8',
      (random) => rushHour(random, 8),
      { style: 'glossy', screen: 'cropped', cell: 50, quality: 40 },
    ],
    ['Klotski', klotski, { style: 'bevelled', screen: 'desktop', cell: 70, quality: 100 }],
    ['Klotski', klotski, { style: 'portraits', screen: 'phone', cell: 110, quality: 85 }],
    ['Klotski', klotski, { style: 'flat', screen: 'cropped', cell: 32, quality: 40 }],
    ['a shop', shop, { style: 'flat', screen: 'desktop', cell: 50, quality: 85 }],
    ['a shop', shop, { style: 'glossy', screen: 'phone', cell: 64, quality: 100 }],
    ['Rush Hour', rushHour, { style: 'tabular', screen: 'cropped', cell: 40, quality: 85 }],
  ];
  test.each(cases.map((row, index) => [row[0], row[2], row[1], index] as const))(
    '%s is read from %j',
    async (_, look, furnish, seed) => {
      const random = new Random(seed);
      const grid = furnish(random);
      const { plan, box, drawn } = await read(grid, look, random);
      expect(outline(plan.grid, plan.sofa)).toBe(outline(grid));
      // The bands under portraits pass for seams, and pull the box their way.
      const tolerance = drawn.cell / (look.style === 'portraits' ? 2.5 : 5);
      box.forEach((place, side) => expect(Math.abs(place - drawn.box[side])).toBeLessThan(tolerance));
    },
  );
});

describe('the rules', () => {
  test('six by six of straight pieces is Rush Hour', async () => {
    const { plan, sure } = await read(LOT, { style: 'flat', screen: 'cropped', exit: ['right', 2, 1] });
    expect(plan).toMatchObject({
      game: 'rush-hour',
      grid: LOT,
      count: 'slides',
      goal: 'right',
      horizontal: [...'ABGH'],
      vertical: [...'CDEF'],
    });
    expect(sure).toBe(true);
    expect({ ...readPlan(writePlan(plan)), reading: plan.reading }).toEqual(plan);
  });

  test('an opening on the left is the exit, to be confirmed', async () => {
    const { plan, sure } = await read(LOT, { style: 'flat', screen: 'phone', exit: ['left', 2, 1] });
    expect([plan.goal, sure]).toEqual(['left', false]);
  });

  test('a lone cell among vehicles is a wall', async () => {
    const grid = LOT.with(0, [...'BB.#.C']);
    expect((await read(grid, { style: 'wooden', screen: 'cropped' })).plan.grid).toEqual(grid);
  });

  test('five by four with one square is Klotski', async () => {
    const { plan, sure } = await read(TRAY, { style: 'outlined', screen: 'cropped', exit: ['bottom', 1, 2] });
    expect(await solve(plan)).toMatchObject({ status: 'optimal', cost: 81 });
    expect(sure).toBe(true);
  });

  test('the edge of a portrait is not a door', async () => {
    const look: Look = { style: 'portraits', screen: 'cropped', cell: 50, quality: 100 };
    expect((await read(TRAY, look, new Random(3))).doubts).toEqual([]);
  });

  test('in a shop, the sofa goes to the opening in the frame', async () => {
    const grid = gridOf('BB.CC.', 'B.AA.D', '.EAA.D', '.EE.F.');
    const { plan } = await read(grid, { style: 'flat', screen: 'phone', exit: ['right', 2, 2] });
    expect(plan).toMatchObject({
      grid,
      count: 'pushes',
      goal: gridOf('......', '......', '....AA', '....AA'),
    });
  });
});

describe('sure is false', () => {
  test('where nothing singles out a sofa', async () => {
    const grid = gridOf('BB...C', 'D..E.C', 'D..E.C', 'D..E..', 'F...GG', 'F.HHH.');
    expect((await read(grid, { style: 'flat', screen: 'cropped' })).sure).toBe(false);
  });

  test('where a piece was caught between two cells', async () => {
    const random = new Random(1);
    const { image, box, cell } = screenshot(LOT, { style: 'flat', screen: 'cropped', quality: 100 }, random);
    // The bottom row moves right by half a cell, from its second cell on.
    const [left, right, shift] = [box[0] + cell, box[0] + 5.4 * cell, cell / 2].map((x) => 4 * Math.round(x));
    for (let y = Math.ceil(box[1] + 5 * cell); y < box[3]; y++) {
      const start = 4 * y * image.width;
      image.data.copyWithin(start + left + shift, start + left, start + right);
    }
    expect((await readPicture(image)).sure).toBe(false);
  });
});
