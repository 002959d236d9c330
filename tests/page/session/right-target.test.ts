import { describe, expect, test } from 'vitest';
import { newTab } from '../support/fake-tab.js';
import { openBoard, readPlan, writePlan, type Plan } from '../../../web/lib/index.js';
import { cellsBetween } from '../../../web/page/board/gesture.js';
import { labelSize } from '../../../web/page/puzzles/shop/diagram/places.js';
import { exitsOf } from '../../../web/page/puzzles/shop/wall.js';
import { editPlan, replacePieces } from '../../../web/page/session/actions/editing.js';
import { undo } from '../../../web/page/session/actions/history.js';
import { open } from '../../../web/page/session/actions/opening.js';
import { documentOfLink, writeLink } from '../../../web/page/storage/link.js';
import { RIVER, rows, THIRTEEN } from '../support/plans.js';

const { puzzle: shop } = await newTab();
const cell = ([row, column]: number[]) => ({ row, column });

function trailOf(places: number[][]) {
  const [start, ...corners] = places.map(cell);
  return corners.reduce((cells, corner) => [...cells, ...cellsBetween(cells.at(-1)!, corner)], [start]);
}

function use(plan: Plan, tool: string, ...places: number[][]) {
  return shop
    .tools(plan)
    .find(({ name }) => name === tool)!
    .stroke(
      plan,
      cell(places[0]),
    )(trailOf(places));
}

const after = (text: string, tool: string, ...places: number[][]) =>
  writePlan(use(readPlan(text), tool, ...places));

test('a press late in the route goes to the piece under it, and not to what stood there', async () => {
  const plan = readPlan(THIRTEEN);
  const { steps } = (await openBoard(plan)).check('B-UL D-U C-LL A-UU Y-L X-DD');
  const atStart = (place: number[]) => shop.cellAtStart!(plan, steps, cell(place));
  expect(
    [
      [3, 5],
      [1, 5],
      [0, 4],
    ].map(atStart),
  ).toEqual([cell([1, 5]), undefined, cell([0, 4])]);
});

describe('no exit is made up', () => {
  const GOAL = rows('AA.', '...', 'goal:', '...', '.AA');

  test.each([
    ['the last goal is erased', (plan: Plan) => use(plan, 'Erase', [1, 1])],
    ['a row through the goal is removed', (plan: Plan) => shop.resize!(plan, 'bottom', -1)!],
  ])('when %s', async (_, change) => {
    const tab = (await newTab()).pick(GOAL);
    tab.act(editPlan, change(tab.plan));
    expect(tab.answer).toMatch(/^Keep drawing\. There is no goal now/);
    expect((await documentOfLink(await writeLink(tab.plan))).drawing.text).toBe(tab.text);
  });

  test('and a goal that is cut off beside others is named', () => {
    const plan = readPlan(rows('AB', '..', '..', 'goal:', '..', 'A.', '.B'));
    expect(shop.remarkOn!(plan, shop.resize!(plan, 'bottom', -1)!)).toContain('the goal of B');
  });

  test('in silence when Clear takes the tiles’ goals', () => {
    const tiles = readPlan('puzzle: shop\n1 2\n3 .\ngoal:\n1 2\n3 .');
    const cleared = shop.clear(tiles);
    expect(writePlan(cleared)).toBe('puzzle: shop\n..\n..');
    expect(shop.remarkOn!(tiles, cleared)).toBe('The drawn goal is gone, and the exit is at the top.');
  });
});

test('joined pieces that touch are parted by a drag over one', () => {
  const joined = after('puzzle: shop\nBBCC\nA...', 'Link', [0, 1], [0, 2]);
  expect([joined, after(joined, 'Link', [0, 2], [0, 3])]).toEqual([
    'puzzle: shop\nBBBB\nA...',
    'puzzle: shop\nBBCC\nA...',
  ]);
});

test('a picture’s colours do not go to the pieces of a shop that is furnished anew', async () => {
  const tab = await newTab();
  tab.act(open, { drawing: tab.session.doc.drawing, colours: { B: '#123456' } });
  expect(tab.act(replacePieces, readPlan('B.\n.A')).session.doc.colours).toBeUndefined();
  expect(tab.act(undo).session.doc.colours).toEqual({ B: '#123456' });
});

test('a vehicle is erased whole', () => {
  expect(after('horizontal: B\nBBB\nA..', 'Erase', [0, 1])).toBe('puzzle: shop\n...\nA..');
});

test.each([
  [
    [
      [2, 1],
      [2, 3],
    ],
    '.BBB..',
  ],
  [
    [
      [2, 3],
      [2, 1],
    ],
    '.BBB..',
  ],
  [[[2, 1]], '.BBB..'],
  [[[2, 5]], '...BBB'],
])('a truck dragged over %j stands on %s', (places, row) => {
  const lot = rows('puzzle: rush-hour', 'AA....', ...Array(5).fill('......'));
  expect(
    after(lot, 'Truck across', ...places)
      .split('\n')
      .at(-4),
  ).toBe(row);
});

test('a rectangle is a new piece, or more of the wall that it starts on', () => {
  expect(after('#...\n....\nA...', 'Rectangle', [1, 3], [0, 2])).toBe('puzzle: shop\n#.BB\n..BB\nA...');
  expect(after('#...\n....\nA...', 'Rectangle', [0, 0], [1, 1])).toBe('puzzle: shop\n##..\n##..\nA...');
});

test('a tap moves only a piece that has one way to go', async () => {
  const tapped = async (count: string, place: number[]) =>
    shop.writeSteps(shop.hand.tap!(await openBoard(`count: ${count}\nB..#\n#.A.`), cell(place)));
  expect([
    await tapped('pushes', [0, 0]),
    await tapped('slides', [0, 0]),
    await tapped('moves', [1, 2]),
  ]).toEqual(['B-R', 'B-RR', '']);
});

test('a courier walks round the water to a tapped cell, and not towards one that is out of reach', async () => {
  const { puzzle } = (await newTab()).pick(RIVER);
  const walk = async (place: number[]) =>
    puzzle.writeSteps(puzzle.hand.grab(await openBoard(RIVER), cell(place))!([cell(place)]));
  expect([await walk([2, 2]), await walk([1, 3])]).toEqual(['RRRRDDLL', '']);
});

test('the exit is drawn only where there is floor', () => {
  const { grid } = readPlan('#.#..\n#A...') as never;
  expect(exitsOf(grid, 'top').map((cells) => cells.map(({ column }) => column))).toEqual([[1], [3, 4]]);
  expect(exitsOf(grid, 'left')).toEqual([]);
});

test('a label grows with the grid, as far as its piece has room', () => {
  const block = [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ].map(cell);
  const sizes = [labelSize('B', block, 6), labelSize('B', block, 32), labelSize('B22', [cell([0, 0])], 32)];
  expect(sizes.map(Math.round)).toEqual([22, 77, 23]);
});
