import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import './support/no-screen.js';
import { generate, readPlan, type ShopPlan, writePlan } from '../../web/lib/index.js';
import { GAMES, partitionMarks, pieceAcross } from '../../web/lib/internal.js';
import { cellsBetween } from '../../web/page/board/gesture.js';
import { drawnGoal, goalsOf } from '../../web/page/puzzles/shop/edits.js';
import { emptyBoardOf, withGame } from '../../web/page/puzzles/shop/games.js';
import { shop } from '../../web/page/puzzles/shop/index.js';
import { withUsualPieces } from '../../web/page/puzzles/shop/make/usual-pieces.js';
import { rows } from './support/plans.js';

const planOf = (...lines: string[]) => readPlan(rows(...lines)) as ShopPlan;
const rowsText = (grid) => grid.map((row) => row.join('')).join(' ');
const marksOf = (plan: ShopPlan) => rowsText(partitionMarks(plan.grid, plan.partitions ?? []));
const cellOf = ([row, column]: number[]) => ({ row, column });

/** A pointer's stroke through these places, in cells. With `byKeys`, the keyboard's. */
function use(plan: ShopPlan, name: string, places: number[][], byKeys = false) {
  const cells = places.map((place) => cellOf(place.map(Math.round)));
  const trail = cells.flatMap((cell, index) => (index ? cellsBetween(cells[index - 1], cell) : cell));
  const tool = shop.tools(plan).find((each) => each.name === name)!;
  return tool.stroke(plan, trail[0])(trail, byKeys ? undefined : places.map(cellOf));
}

const ROOM = planOf('puzzle: shop', '....', '....', 'AA..');
const WALLED = planOf('puzzle: shop', '....', '....', 'AA..', 'partitions:', '.X..', '..B.', '....');
const ROBOTS = planOf('puzzle: robots', 'A..', '..B', 'goal:', '.A.', '...', 'partitions:', '.R.', '...');

describe('the partition tool', () => {
  // prettier-ignore
  test.each([
    ['a tap takes the nearest line', [[0.1, 1.3]], '.R.. .... ....'],
    ['a tap that trembles over the middle of a cell takes one line', [[0.02, 0.9], [-0.02, 1.05]], 'R... .... ....'],
    ['a drag turns a corner', [[0.5, -0.4], [0.5, 1.5], [1.5, 1.5]], 'BB.. .R.. ....'],
    ['a drag may waver', [[0.8, -0.3], [0.1, 0.7], [0.9, 1.4], [0.3, 2.4]], 'BBB. .... ....'],
    ['a drag takes the lines on whose middles it starts and ends', [[0.5, 1.1], [0.5, 2.9]], '.BBB .... ....'],
    ['a drag leaves out what runs through a piece', [[-0.4, 0.5], [2.4, 0.5]], 'R... R... ....'],
  ])('%s', (_, places, marks) => {
    expect(marksOf(use(ROOM, 'Partition', places))).toBe(marks);
  });

  test('removes what it starts on', () => {
    // prettier-ignore
    expect(marksOf(use(WALLED, 'Partition', [[0.5, 0.6], [0.5, 3.4]]))).toBe('.R.. ..B. ....');
  });

  test('draws nothing on the outer wall', () => {
    expect(use(ROOM, 'Partition', [[0, 3.4]])).toBe(ROOM);
  });

  test('by keyboard, goes through a cell’s marks', () => {
    let plan = ROOM;
    const marks = [1, 2, 3, 4].map(() => marksOf((plan = use(plan, 'Partition', [[0, 0]], true)))[0]);
    expect([marks.join(''), plan]).toEqual(['RBX.', ROOM]);
  });

  test('by keyboard, takes the lines that the cursor crosses', () => {
    // prettier-ignore
    expect(marksOf(use(ROOM, 'Partition', [[1, 1], [1, 0], [0, 0]], true))).toBe('B... R... ....');
  });
});

describe('other edits', () => {
  test.each([
    ['top', 1, '.... .X.. ..B. ....'],
    ['left', -1, 'X.. .B. ...'],
    ['top', -1, '..B. ....'],
    ['bottom', -1, '.X.. ....'],
  ] as const)('resizing at the %s by %d', (side, change, marks) => {
    expect(marksOf(shop.resize!(WALLED, side, change)!)).toBe(marks);
  });

  test('a piece that is drawn across a partition removes it, and the page says so', () => {
    // prettier-ignore
    const drawn = use(WALLED, 'Furniture', [[0, 1], [0, 2]]);
    expect([marksOf(drawn), shop.remarkOn!(WALLED, drawn)]).toEqual([
      '.B.. ..B. ....',
      'A piece cannot stand across a partition, so one is gone.',
    ]);
  });

  test('the eraser takes a goal first, and the partitions around it next', () => {
    const once = use(ROBOTS, 'Erase', [[0, 1]]);
    expect([rowsText(once.goal), marksOf(once)]).toEqual(['... ...', '.R. ...']);
    expect(marksOf(use(once, 'Erase', [[0, 1]]))).toBe('... ...');
  });

  test('Clear keeps the ice, and takes the partitions', () => {
    const { floor, partitions } = shop.clear(ROBOTS);
    expect([floor, partitions]).toEqual(['ice', undefined]);
  });

  test('a shop that becomes Robots keeps its partitions and its drawn goal', () => {
    const plain = { ...ROBOTS, game: undefined, floor: undefined };
    const changed = withGame(plain, GAMES.robots);
    expect([writePlan(changed), shop.remarkOn!(plain, changed)]).toEqual([
      writePlan(ROBOTS),
      'For Robots, that changed the floor.',
    ]);
  });

  test('none leaves a partition through a piece or a goal, or off the grid', () => {
    const place = fc.tuple(fc.nat(40), fc.nat(40));
    const names = ['Partition', 'Partition', ...shop.tools(WALLED).map(({ name }) => name)];
    const stroke = fc.tuple(fc.constantFrom(...names), place, place).map(
      ([name, ...places]) =>
        (plan: ShopPlan) =>
          use(
            plan,
            name,
            places.map(([y, x]) => [
              (y / 41) * plan.grid.length - 0.49,
              (x / 41) * plan.grid[0].length - 0.49,
            ]),
          ),
    );
    const resizing = fc.tuple(fc.constantFrom('top', 'bottom', 'left', 'right'), fc.constantFrom(1, -1)).map(
      ([side, change]) =>
        (plan: ShopPlan) =>
          shop.resize!(plan, side, change) ?? plan,
    );
    const edits = fc.array(fc.oneof(stroke, stroke, stroke, resizing), { minLength: 10, maxLength: 25 });
    const property = fc.property(edits, (list) => {
      let plan = WALLED;
      for (const apply of list) {
        plan = apply(plan);
        const grids = [plan.grid, drawnGoal(plan) ?? []];
        expect(
          plan.partitions?.filter((line) => grids.some((grid) => pieceAcross(grid, line))) ?? [],
        ).toEqual([]);
        expect(() => writePlan(plan)).not.toThrow();
      }
    });
    fc.assert(property, { seed: 353, numRuns: 100 });
  });
});

describe('Robots', () => {
  test('are lettered from A', () => {
    const two = use(use(emptyBoardOf(GAMES.robots), 'Robot', [[0, 0]]), 'Robot', [[0, 1]]);
    expect(two.grid[0].slice(0, 3)).toEqual(['A', 'B', '.']);
  });

  test('a tap moves the goal', () => {
    expect(rowsText(use(ROBOTS, 'Goal', [[1, 0]]).goal)).toBe('... A..');
  });

  test('a drag from another robot passes the goal to it, and the page says so', () => {
    // prettier-ignore
    const passed = use(ROBOTS, 'Goal', [[1, 2], [1, 0]]);
    expect([rowsText(passed.goal), shop.remarkOn!(ROBOTS, passed)]).toEqual([
      '... B..',
      'The goal has passed from A to B.',
    ]);
  });

  test('a screen reader hears of ice and partitions', () => {
    expect([0, 1, 2].map((column) => shop.describeCell(ROBOTS, [], { row: 0, column }))).toEqual([
      'Robot A',
      'ice, goal of A, partition on the right',
      'ice, partition on the left',
    ]);
  });
});

test('a level is made from an empty Robots board, with its goal in a corner of partitions if it has one', async () => {
  const empty = emptyBoardOf(GAMES.robots);
  const { levels } = await generate(withUsualPieces(empty)!, { costs: [4], seed: 1 });
  expect([levels[0].cost, planOf(levels[0].plan).game]).toEqual([4, 'robots']);

  const partitions = (['right', 'bottom'] as const).map((side) => ({ row: 11, column: 9, side }));
  expect([...goalsOf(withUsualPieces({ ...empty, partitions })!)]).toEqual([['A', [cellOf([11, 9])]]]);
});
