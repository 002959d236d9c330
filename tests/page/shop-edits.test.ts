import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlan, writePlan } from '../../web/lib/index.js';
import { checkPlan } from '../../web/lib/checks/check-plan.js';
import type { ShopPlan } from '../../web/lib/model/shop/types.js';
import { cellsBetween } from '../../web/page/board/gesture.js';
import { outline } from '../../web/page/board/outline.js';
import { clear, resize } from '../../web/page/puzzles/shop/edits.js';
import { cellsOf } from '../../web/page/board/geometry.js';
import { toolsFor } from '../../web/page/puzzles/shop/games.js';
import { rows } from './support/plans.js';

const shop = (...lines: string[]) => readPlan(rows(...lines)) as ShopPlan;

function use(plan: ShopPlan, name: string, ...places: number[][]) {
  const [start, ...corners] = places.map(([row, column]) => ({ row, column }));
  const trail = corners.reduce(
    (cells, corner) => [...cells, ...cellsBetween(cells.at(-1)!, corner)],
    [start],
  );
  const tool = toolsFor(plan).find((each) => each.name === name);
  return tool?.stroke(plan, start)(trail) ?? plan;
}

test('a stroke through a piece parts it, and both parts keep its rail', () => {
  const plan = use(shop('horizontal: B', 'BBBB', 'A...'), 'Furniture', [1, 1], [0, 1]);
  expect(writePlan(plan)).toBe(rows('puzzle: shop', 'horizontal: B D', 'DCBB', 'AC..'));
});

test('a sofa drawn apart from the old one replaces it', () => {
  expect(writePlan(use(shop('...', '...', 'AA.'), 'Sofa', [0, 1], [0, 2]))).toBe(rows('.AA', '...', '...'));
});

test('a goal follows its piece’s shape, and goes with its piece', () => {
  const plan = use(shop('B..', '..A', 'goal:', '.B.', 'A..'), 'Furniture', [0, 0], [1, 0]);
  expect(writePlan(plan)).toBe(rows('puzzle: shop', 'B..', 'B.A', 'goal:', '.B.', 'AB.'));
  expect(writePlan(use(plan, 'Erase', [0, 0], [1, 0]))).toBe(
    rows('puzzle: shop', '...', '..A', 'goal:', '...', 'A..'),
  );
});

test('a new row at the top moves goals and gates with the pieces', () => {
  const plan = resize(shop('A.', 'goal:', '.A', 'gates:', '.='), 'top', 1)!;
  expect(writePlan(plan)).toBe(rows('puzzle: shop', '..', 'A.', 'goal:', '..', '.A', 'gates:', '..', '.='));
});

test('the grid stays between 1 and 32 cells a side', () => {
  const plan = shop('puzzle: shop', 'A'.padEnd(32, '.'));
  expect([resize(plan, 'right', 1), resize(plan, 'top', -1)]).toEqual([undefined, undefined]);
});

test.each([
  ['an exit', ['.....', '.BB.C', '.B..C', 'AA.DD']],
  [
    'doors and groups',
    [
      'door: top for B',
      'door: left 2-4 for A D',
      'door: right',
      'alike: A D',
      '.....',
      '.BB.C',
      '.B..C',
      'AA.DD',
    ],
  ],
])('any edits of a plan with %s give one that reads back, or has a fault that the user drew', (_, lines) => {
  const place = fc.tuple(fc.nat(31), fc.nat(31));
  const stroke = fc
    .tuple(fc.constantFrom(...toolsFor(shop(...lines))), fc.array(place, { minLength: 1, maxLength: 3 }))
    .map(
      ([{ name }, places]) =>
        (plan: ShopPlan) =>
          use(
            plan,
            name,
            ...places.map(([row, column]) => [row % plan.grid.length, column % plan.grid[0].length]),
          ),
    );
  const resizing = fc.tuple(fc.constantFrom('top', 'bottom', 'left', 'right'), fc.constantFrom(1, -1)).map(
    ([side, change]) =>
      (plan: ShopPlan) =>
        resize(plan, side, change) ?? plan,
  );
  const edit = fc.oneof(
    { arbitrary: stroke, weight: 30 },
    { arbitrary: resizing, weight: 6 },
    fc.constant(clear),
  );

  const property = fc.property(fc.array(edit, { minLength: 12, maxLength: 25 }), (edits) => {
    let plan = shop(...lines);
    for (const apply of edits) {
      plan = apply(plan);
      try {
        checkPlan(plan);
      } catch (error) {
        expect(`${error.code}: ${error.message}`).toMatch(
          /^(no-sofa|empty-goal|goal-shape|goal-on-wall|furniture-on-gate|unknown-piece: The goal)/,
        );
        continue;
      }
      const read = readPlan(writePlan(plan));
      for (const field of ['grid', 'goal', 'gates', 'doors', 'alike'])
        expect(read[field]).toEqual(plan[field]);
    }
  });
  fc.assert(property, { seed: 353, numRuns: 150 });
});

test.each([
  { name: 'an L', cells: ['A.', 'AA'], loops: 1, corners: 6 },
  { name: 'a ring', cells: ['AAA', 'A.A', 'AAA'], loops: 2, corners: 8 },
  { name: 'a ring that closes at a corner', cells: ['AA.', 'A.A', 'AAA'], loops: 1, corners: 10 },
])('$name is one outline', ({ cells, loops, corners }) => {
  const path = outline(cellsOf(shop(...cells).grid, 'A'), 4, 9);
  expect([path.match(/M/g)!.length, path.match(/A/g)!.length]).toEqual([loops, corners]);
});
