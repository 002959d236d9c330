import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBoard, solve } from '../../web/lib/index.js';
import { gradeMoves } from '../../web/lib/internal.js';
import { ENDLESS, THIRTEEN } from './shop/plans.js';

// B must step aside, and then A goes up twice.
const SHOP = 'B..\n...\nA#.';

test.each([
  ['B-R A-UU', { solved: true, cost: 3, optimum: 3 }],
  ['', { solved: false, cost: 0, optimum: 3 }],
  ['A-U B-R', { solved: false, cost: 2, optimum: 3 }],
  ['B-R B-R A-UU', { solved: true, cost: 4, optimum: 3, losesGround: { index: 1, move: 'B-R' } }],
  ['B-R A-UU A-D', { solved: false, cost: 4, optimum: 3, losesGround: { index: 2, move: 'A-D' } }],
  [
    'B-D A-U',
    {
      solved: false,
      cost: 1,
      optimum: 3,
      losesGround: { index: 0, move: 'B-D' },
      illegal: { index: 1, move: 'A-U', reason: 'A cannot go up: B is in the way.' },
    },
  ],
])('grades %j', async (moves, grade) => {
  expect(await gradeMoves(SHOP, moves)).toEqual(grade);
});

test('a move that is written in parts is judged whole', async () => {
  const inMoves = (moves: string) => gradeMoves(SHOP, moves, { count: 'moves' });
  expect(await inMoves('A-U A-R A-U')).toEqual({ solved: true, cost: 1, optimum: 1 });
  expect(await inMoves('A-U A-R B-R')).toMatchObject({ cost: 2, losesGround: { index: 0, move: 'A-U A-R' } });
});

test('a last move that is the first part of a best one has lost no ground', async () => {
  const grade = (moves: string) => gradeMoves('##.\n##.\nA..\n.##', moves, { count: 'slides' });
  expect(await grade('A-R')).toEqual({ solved: false, cost: 1, optimum: 2 });
  expect(await grade('A-D')).toMatchObject({ losesGround: { index: 0 } });
});

test('an impossible plan has no ground to lose', async () => {
  expect(await gradeMoves('BB\n..\nAA', 'A-U')).toEqual({ solved: false, cost: 1, optimum: -1 });
});

test('the other puzzles are graded too', async () => {
  expect(await gradeMoves('puzzle: delivery\nS.E', 'RLRR')).toEqual({
    solved: true,
    cost: 8,
    optimum: 4,
    losesGround: { index: 1, move: 'L' },
  });
  expect(await gradeMoves('puzzle: clocks\n9 9 12\n6 6 6\n6 3 6', '9 4 1')).toMatchObject({
    optimum: 4,
    losesGround: { index: 2, move: '1' },
  });
});

test('a limit leaves the replay and a bound, and no judgement', async () => {
  expect(await gradeMoves(ENDLESS, '', { signal: AbortSignal.abort() })).toEqual({
    solved: false,
    cost: 0,
    lowerBound: expect.any(Number),
    stoppedBy: 'abort',
  });
});

test('it blames the move that solving after every move would', async () => {
  const { steps: route } = await solve(THIRTEEN);
  const start = await openBoard(THIRTEEN);
  await fc.assert(
    fc.asyncProperty(fc.nat(13), fc.array(fc.nat(), { maxLength: 4 }), async (followed, choices) => {
      const steps = route.slice(0, followed);
      let first: number | undefined;
      for (const choice of choices) {
        const legal = start.check(steps).board.legalSteps();
        steps.push(legal[choice % legal.length]);
        const { cost } = await solve(start.check(steps).board.plan);
        if (steps.length + cost > 13) first ??= steps.length - 1;
      }
      expect((await gradeMoves(THIRTEEN, steps)).losesGround?.index).toBe(first);
    }),
    { numRuns: 25 },
  );
});
