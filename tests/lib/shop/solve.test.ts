import { describe, expect, test } from 'vitest';
import * as heist from '../../../web/lib/index.js';
import { CROWDED, ENDLESS, KLOTSKI, THIRTEEN } from './plans.js';

const { leastPushes, openBoard, readPlan, solve } = heist;

test('the package exports what it promises and no more', () => {
  expect(Object.keys(heist).sort()).toEqual([
    'PlanError',
    'analyze',
    'explore',
    'generate',
    'harden',
    'leastPushes',
    'openBoard',
    'readPicture',
    'readPlan',
    'readings',
    'solve',
    'writePlan',
  ]);
});

describe('leastPushes', () => {
  test.each([
    [THIRTEEN, 13],
    ['......\n.BBB.X\n.B.B.X\n....YY\n..AAAY', 11],
    ['...C.C\nBBBCCC\nB.B...\n.XX..Y\n..AAAY', 13],
    ['......\nZBBBXY\nZBBBXY\nEAAACC\nE.DDCC', 20],
    ['......\nBBB...\nBCBC..\n.CCC.Y\n..AAAY', 16],
    ['.C\nBC\nBC\nB.\nAA', -1],
  ])('answers the contest example %#', async (plan, pushes) => {
    expect(await leastPushes(plan.split('\n'))).toBe(pushes);
  });

  test('the sofa is not merged with furniture of its shape', async () => {
    expect(await leastPushes(['BBCC', 'AA..', '....'])).toBe(4);
  });
});

test('a sofa at the exit needs no steps', async () => {
  expect(await solve('AA\n..')).toMatchObject({
    kind: 'shop',
    status: 'optimal',
    cost: 0,
    lowerBound: 0,
    steps: [],
    solution: '',
  });
});

test.each([
  ['pushes', 116],
  ['slides', 90],
  ['moves', 81],
])('Klotski takes its own number of %s', async (count, cost) => {
  expect(await solve(KLOTSKI, { count })).toMatchObject({ status: 'optimal', cost });
});

test("the route is in the user's own labels", async () => {
  const result = await solve('sofa: S1\ncount: moves\nx7 # .\n. . .\nS1 # #\ngoal:\n. . x7\nS1 . .\n. . .');
  expect(result.solution).toBe('X7-DRRU S1-U');
});

test('a plan that the caller changes during the search is solved as it was given', async () => {
  const plan = readPlan(THIRTEEN);
  const result = solve(plan);
  plan.grid[0][0] = '#';
  plan.grid.pop();
  expect((await result).cost).toBe(13);
});

describe('an impossible shop has its reason', () => {
  test.each([
    ['.C...\nBBBB.\n.....\n.AA.D', { kind: 'blockade', pieces: ['B'] }, 'B alone walls the sofa in.'],
    ['#.#\n...\nAA.', { kind: 'unreachable' }, /^The sofa could not reach the exit/],
    ['1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0', { kind: 'parity' }, /parity/],
    ['BC..\ngoal:\nCB..', { kind: 'blockade', pieces: ['B', 'C'] }, /only B and C/],
  ])('%j', async (plan, proof, reason) => {
    const result = await solve(plan);
    expect(result).toMatchObject({ status: 'impossible', reason: expect.stringMatching(reason) });
    expect(result.proof).toEqual(proof);
  });
});

test('a room far too large to list is proven', async () => {
  const room = [
    '......HHHH..',
    '.....B...JJ.',
    '....KB..DDJ.',
    '....KBEEDD..',
    '.IIII....#..',
    '.C..........',
    '.CC.GGG..MM.',
    '.....G...MM.',
    '..LLL.....FF',
    '....#..AAAFF',
  ];
  expect(await leastPushes(room)).toBe(18);
});

test.each(['pushes', 'slides', 'moves'])('128 pieces on 32 by 32 cells get a route in %s', async (count) => {
  const grid = Array.from({ length: 32 }, () => Array(32).fill('.'));
  for (let piece = 0; piece < 127; piece++) {
    const band = Math.floor(piece / 10);
    const [row, column] = [2 * band + 2, 3 * (piece % 10) + (band % 2)];
    grid[row][column] = grid[row][column + 1] = `P${piece.toString(36)}`;
  }
  grid[31].fill('A', 14, 17);
  const plan = grid.map((row) => row.join(' ')).join('\n');
  const stop = new AbortController();
  const result = await solve(plan, {
    count,
    signal: stop.signal,
    onProgress: ({ best }) => best && stop.abort(),
  });
  const replay = (await openBoard(`count: ${count}\n${plan}`)).check(result.steps);
  expect([replay.board.solved, replay.cost]).toEqual([true, result.cost]);
});

test('concurrent calls give what each gives alone', async () => {
  const plans = [CROWDED, KLOTSKI, THIRTEEN, CROWDED];
  const routeOf = async (plan) => {
    const { solution, stats } = await solve(plan);
    return [solution, stats.positions];
  };
  const alone = [];
  for (const plan of plans) alone.push(await routeOf(plan));
  const stop = new AbortController();
  const endless = solve(ENDLESS, { signal: stop.signal, timeLimitMs: Infinity });
  expect(await Promise.all(plans.map(routeOf))).toEqual(alone);
  stop.abort();
  expect((await endless).stoppedBy).toBe('abort');
});
