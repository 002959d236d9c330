import { describe, expect, test } from 'vitest';
import { newTab } from './support/fake-tab.js';
import { openBoard, readPlan, solve, writePlan, type ShopPlan } from '../../web/lib/index.js';
import { cellsBetween } from '../../web/page/board/gesture.js';
import { doorBadges, pieceBadges } from '../../web/page/puzzles/shop/badges.js';
import { describeGoal, explainImpossible } from '../../web/page/puzzles/shop/describe.js';
import { openedToAll } from '../../web/page/puzzles/shop/doors.js';
import { displacements } from '../../web/page/puzzles/shop/displacements.js';
import { shop } from '../../web/page/puzzles/shop/index.js';
import { documentOfLink, writeLink } from '../../web/page/storage/link.js';
import { rows } from './support/plans.js';

const planOf = (...lines: string[]) => readPlan(rows(...lines)) as ShopPlan;

/** "0,1 0,3" is a drag from row 0, column 1, to column 3. Row and column -1 are the wall. */
function trailOf(places: string) {
  const [start, ...corners] = places.split(' ').map((place) => {
    const [row, column] = place.split(',').map(Number);
    return { row, column };
  });
  return corners.reduce((cells, corner) => [...cells, ...cellsBetween(cells.at(-1)!, corner)], [start]);
}

/** One stroke after another with one tool, as the board makes them. */
function draw(start: ShopPlan, name: string, ...strokes: string[]) {
  let [plan, selection] = [start, undefined as number | undefined];
  for (const trail of strokes.map(trailOf)) {
    const tool = shop.tools(plan).find((each) => each.name === name)!;
    [plan, selection] = [
      tool.stroke(plan, trail[0], selection)(trail),
      tool.selectable?.after(plan, trail, selection),
    ];
  }
  return plan;
}

const rulesOf = (plan: ShopPlan) => writePlan(plan).match(/^(?:door|alike): .*/gm) ?? [];

describe('the Door tool', () => {
  const ROOM = planOf('BB.C', '...C', '.AA.');

  test.each([
    ['along the wall', '-1,1 -1,2', 'top 2-3'],
    ['backwards', '2,4 0,4', 'right 1-3'],
    ['from corner to corner', '3,-1 3,4', 'bottom 1-4'],
    ['just inside the wall, over pieces', '0,0 0,2', 'top 1-3'],
    ['that drifts inwards', '0,-1 2,0', 'left 1-3'],
    ['that is a tap', '1,-1', 'left 2'],
  ])('makes a door of a stroke %s', (_, stroke, place) => {
    expect(rulesOf(draw(ROOM, 'Door', stroke))).toEqual([`door: ${place} for nobody`]);
  });

  test('makes none in the middle of the floor', () => {
    expect(draw(ROOM, 'Door', '1,1 1,2')).toBe(ROOM);
  });

  test('gives tapped pieces to the newest door, or to one that was tapped', () => {
    const plan = draw(ROOM, 'Door', '-1,0 -1,1', '0,0', '0,4 1,4', '0,3', '2,1', '-1,1', '2,1', '0,0');
    expect(rulesOf(plan)).toEqual(['door: top 1-2 for A', 'door: right 1-2 for A C']);
  });

  test('draws a door anew with its pieces, and stops at the next', () => {
    const plan = planOf('door: top 1 for B', 'door: top 4 for C', 'BB.C', '...C');
    expect(rulesOf(draw(plan, 'Door', '-1,0 -1,3'))).toEqual(['door: top 1-3 for B', 'door: top 4 for C']);
  });

  test('follows the wall of any outline as far as its next corner', () => {
    const plan = draw(planOf('##..', '....', 'AA..'), 'Door', '0,0 0,3');
    expect(rulesOf(plan)).toEqual(['door: top 1-2 for nobody']);
  });
});

test('a colour draws a piece for all of its doors, and takes a piece from the others', () => {
  const plan = planOf('door: top for B', 'door: left for C', 'door: right for B', 'B.C', '...');
  expect(rulesOf(draw(plan, 'Blue', '1,0 1,1', '0,2'))).toEqual([
    'door: top for B C D',
    'door: left for nobody',
    'door: right for B C D',
  ]);
});

test('doors for the same pieces share a badge', () => {
  const plan = planOf('door: top for B', 'door: left for C', 'door: right for B', 'door: bottom', 'BC.');
  expect(doorBadges(plan)).toEqual([0, 1, 0, undefined]);
});

test('removing a door recolours nothing, also once the plan is text, and frees its colour', () => {
  const three = planOf(
    'door: top for B',
    'door: left for C',
    'door: right for D',
    'alike: E F',
    'BCD',
    'EF.',
  );
  const two = planOf(writePlan(draw(three, 'Erase', '-1,0')));
  const { B: _, ...others } = Object.fromEntries(pieceBadges(three));
  expect(Object.fromEntries(pieceBadges(two))).toEqual(others);
  expect(doorBadges(draw(two, 'Door', '2,0'))).toEqual([1, 2, 0]);
  expect(rulesOf(draw(three, 'Erase', '0,3')).join()).not.toContain('colour');
});

test('the Group tool joins what is alike, and starts a group of what is not', () => {
  const plan = planOf('BCDD', 'EAFF');
  expect(rulesOf(draw(plan, 'Group', '0,0 0,1', '0,2', '1,2', '0,0', '1,0', '0,1'))).toEqual([
    'alike: B E',
    'alike: D F',
  ]);
});

test('a group keeps its goal when the piece that it was drawn for is erased', () => {
  const plan = draw(planOf('alike: B C', 'BC.', 'goal:', '..B'), 'Erase', '0,0');
  expect(writePlan(plan)).toBe(rows('puzzle: shop', 'alike: C', '.C.', 'goal:', '..C'));
});

test('a group keeps its goal, whole, when that piece is erased a tap at a time', () => {
  const plan = planOf('alike: B C', 'BB.', 'CC.', '...', 'goal:', '...', '...', '.BB');
  expect(draw(plan, 'Erase', '0,0', '0,1').goal).toEqual(['...', '...', '.CC'].map((row) => [...row]));
});

test('a door that is no longer for everyone has its pieces back, or else all of them', () => {
  const plan = planOf('door: top for B', 'door: left', 'BC.');
  expect(rulesOf(openedToAll(openedToAll(plan, 0, true), 0, false))).toEqual(rulesOf(plan));
  expect(rulesOf(openedToAll(plan, 1, false))).toEqual(['door: top for B', 'door: left for B C']);
});

describe('an edit keeps the rules true, and says what it had to change', () => {
  const DOORS = planOf('door: top 1-3 for B', 'door: right 3 for C', 'BBB.', '....', '...C');
  const GROUP = planOf('alike: B C D', 'BCD', '...', 'goal:', '...', 'B..');
  const [TOP, RIGHT] = rulesOf(DOORS);
  const using = (tool: string, stroke: string) => (plan: ShopPlan) => draw(plan, tool, stroke);
  const resizing = (side, change) => (plan: ShopPlan) => shop.resize!(plan, side, change)!;

  test.each([
    ['an erased piece', DOORS, using('Erase', '2,3'), [TOP, 'door: right 3 for nobody'], undefined],
    ['a piece cut in two', DOORS, using('Erase', '0,1'), ['door: top 1-3 for B D', RIGHT], undefined],
    ['an erased door', DOORS, using('Erase', '2,4'), [TOP], undefined],
    ['a new column', DOORS, resizing('left', 1), ['door: top 2-4 for B', RIGHT], undefined],
    [
      'a column less',
      DOORS,
      resizing('left', -1),
      ['door: top 1-2 for B', RIGHT],
      'That made a door narrower.',
    ],
    ['a row less', DOORS, resizing('bottom', -1), [TOP], 'That left no place for a door, which is gone.'],
    [
      'a wall in a doorway',
      DOORS,
      using('Wall', '0,1'),
      ['door: top 1 for B D', RIGHT, 'door: top 3 for B D'],
      'That parted a door.',
    ],
    [
      'a wall across a doorway',
      DOORS,
      using('Wall', '2,3'),
      [TOP, 'door: right 3 for nobody'],
      'A door has moved with the wall.',
    ],
    ['a goal', DOORS, using('Goal', '2,3 2,0'), [], 'The goal takes the place of the doors.'],
    [
      'the last door',
      DOORS,
      using('Erase', '-1,0 -1,4 2,4'),
      [],
      'No door is left, and the exit is at the top.',
    ],
    ['Clear', DOORS, shop.clear, ['door: top 1-3 for nobody', 'door: right 3 for nobody'], undefined],
    [
      'a first door',
      GROUP,
      using('Door', '-1,0'),
      ['door: top 1 for nobody', 'alike: B C D'],
      'Doors take the place of the drawn goal: every piece that has one must leave.',
    ],
    [
      'a new shape',
      GROUP,
      using('Furniture', '0,1 1,1'),
      ['alike: B D'],
      'C is no longer like the rest of its group, and has left it.',
    ],
    [
      'a rail',
      GROUP,
      using('Rail', '0,0'),
      ['alike: C D'],
      'B is no longer like the rest of its group, and has left it. The group keeps the goal.',
    ],
    ['an erased member', GROUP, using('Erase', '0,2'), ['alike: B C'], undefined],
    ['a moved member', GROUP, using('Move', '0,2 1,2'), ['alike: B C D'], undefined],
  ])('%s', (_, before, change, rules, remark) => {
    const after = change(before);
    expect([rulesOf(after), shop.remarkOn!(before, after)]).toEqual([rules, remark]);
  });
});

describe('a piece that leaves', () => {
  const LEVEL = rows('count: moves', 'door: right 1 for B', 'door: left 2 for C', '...', 'BC.');
  const plan = readPlan(LEVEL) as ShopPlan;
  const OUT = [{ piece: 'B', path: 'URRR' }];

  test.each([
    ['through its door', '1,0 0,0 0,3', 'B-URRR'],
    ['on, beyond the door', '1,0 0,0 0,3 1,3', 'B-URRR'],
    ['out and back', '1,0 0,0 0,3 0,1', 'B-UR'],
    ['at the door of another', '1,0 1,-1', ''],
  ])('is dragged %s', async (_, stroke, move) => {
    const trail = trailOf(stroke);
    expect(shop.writeSteps(shop.hand.grab(await openBoard(plan), trail[0])!(trail))).toBe(move);
  });

  test('is sent out by a tap', async () => {
    expect(shop.hand.tap!(await openBoard(plan), { row: 1, column: 0 })).toEqual(OUT);
  });

  test('stops at the door, and then goes through it', () => {
    expect([0.5, 0.875, 1].map((at) => displacements(plan, OUT, at).get('B'))).toEqual([
      { shift: { row: -1, column: 1 } },
      { shift: { row: -1, column: 2 }, exit: { direction: 'R', share: 0.5 } },
      { shift: { row: -1, column: 2 }, exit: { direction: 'R', share: 1 } },
    ]);
  });

  test('leaves floor behind, for a screen reader too', () => {
    const heard = trailOf('0,2 0,3 1,3 1,1').map((cell) => shop.describeCell(plan, OUT, cell));
    expect(heard).toEqual([
      'floor',
      'blue circle door at the right 1, for B',
      'wall',
      'floor',
      'C, leaves at the left 2',
    ]);
  });

  test('is said to, in words that Check reads', async () => {
    const words = shop.describeStep(OUT[0], plan, []);
    expect(words).toBe('B up, right 3 and out');
    const tab = await (await newTab()).pick(LEVEL).solved();
    await tab.check(`${words}; C left 2 and out`);
    expect([tab.moves, await tab.playStatus()]).toEqual([
      'B-URRR C-LL',
      expect.stringMatching(/^Solved in 2 moves/),
    ]);
  });

  test('stays out after a reload, and in a link', async () => {
    const tab = await (await (await newTab()).paste(LEVEL).play('B-UR', 'B-RR')).reload();
    expect(tab.moves).toBe('B-URRR');
    const opened = await documentOfLink(await writeLink(tab.plan, { moves: tab.moves, step: 1 }));
    expect([opened.drawing.text, opened.variation?.steps]).toEqual([rows('puzzle: shop', LEVEL), OUT]);
  });
});

test.each([
  [
    'door: right for B E\nvertical: D\n.CD.E\nB.D..',
    'but B and D, and B still cannot get out: D holds it in.',
  ],
  ['door: top 1 for A\nAB.\nAA.', 'Even alone in the shop, A could not get out'],
])('Why names the piece that is stuck in %j', async (text, words) => {
  expect(explainImpossible((await solve(text)).proof!, readPlan(text) as ShopPlan)).toContain(words);
});

test.each([
  ['door: top for A C\nABC', 'the sofa and C out of the shop'],
  ['door: top\nABCD', 'all 4 pieces with doors out of the shop'],
  ['alike: B C\nBC.\ngoal:\n..B', 'a piece of the group on the goal'],
])('the goal of %j is %s', (text, words) => {
  expect(describeGoal(readPlan(text) as ShopPlan)).toBe(words);
});
