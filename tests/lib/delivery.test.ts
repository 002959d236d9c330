import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../web/lib/engine/load.js';
import { using } from '../../web/lib/engine/using.js';
import { openBoard, PlanError, readPlan, solve } from '../../web/lib/index.js';
import { remainingRoute } from '../../web/lib/puzzles/delivery/remaining-route.js';
import { errorOf, expectSamePuzzle, refusal } from './text/support.js';

const MAP = 'SB...\nWWWW.\n.EB..';

describe('reading', () => {
  test.each([
    MAP,
    MAP.toLowerCase(),
    '["SB...", "WWWW.", ".EB.."]',
    "checkio(('SB...',\n 'WWWW.',\n '.EB..'))",
    'assert checkio(["SB...", "WWWW.", ".EB.."]) == "RBRRRDDLLBL"',
    '{"input": ["SB...", "WWWW.", ".EB.."], "answer": 13}',
    'S,B,,,\nW,W,W,W,\n,E,B,,',
    'SB.../WWWW./.EB..',
  ])('%j', (paste) => {
    expectSamePuzzle(paste, `puzzle: delivery\n${MAP}`);
  });

  test('a row of 36 cells is no Rush Hour', () => {
    expect(readPlan(`S${'.'.repeat(34)}E`).kind).toBe('delivery');
  });

  test('a setting makes the same letters a shop', () => {
    expect(readPlan('puzzle: shop\nsofa: S\nE.\nBS').kind).toBe('shop');
    expect(readPlan('sofa: S\nE.\nBS').kind).toBe('shop');
  });

  test.each([
    ['S..\n.SE', 'second-start', 2, 2],
    ['SE.\n..E', 'second-end', 2, 3],
    ['S..\n.W.', 'no-end', 1, 1],
    ['puzzle: delivery\n...\n...', 'no-start', 2, 1],
    ['SW.\nW#E', 'bad-character', 2, 2],
    ['count: moves\nS.E', 'misplaced-setting', 1, 1],
    [`S${'.'.repeat(63)}E`, 'too-large', 1, 65],
    [`S\n${'.\n'.repeat(63)}E`, 'too-large', 65, 1],
  ])('%j is refused as %s', (text, code, line, column) => {
    expect(refusal(text)).toMatchObject({ code, line, column });
  });
});

describe('solving', () => {
  test('the cargo goes into one box and comes out of another', async () => {
    const result = await solve(MAP);
    expect(result).toMatchObject({ kind: 'delivery', status: 'optimal', cost: 13, solution: 'RBRRRDDLLBL' });
    expect(result.steps.slice(0, 3)).toEqual([
      { action: 'R', minutes: 2, row: 0, column: 1, loaded: true },
      { action: 'B', minutes: 1, row: 0, column: 1, loaded: false },
      { action: 'R', minutes: 1, row: 0, column: 2, loaded: false },
    ]);
  });

  test('boxes carry the cargo over water, but not the courier', async () => {
    expect(await solve('SBWBE')).toMatchObject({ status: 'impossible', proof: { kind: 'unreachable' } });
  });

  test('the largest map is solved, unless the memory limit is too low', async () => {
    const text = ['S'.padEnd(64, '.'), ...Array(62).fill('.'.repeat(64)), 'E'.padStart(64, '.')].join('\n');
    expect((await solve(text)).cost).toBe(252);
    expect(await solve(text, { memoryLimitMb: 0.01 })).toMatchObject({
      status: 'unknown',
      stoppedBy: 'memory',
    });
  });

  test('the result tells what the boxes save and what can be reached', async () => {
    const engine = await loadEngine();
    expect(remainingRoute(engine, readPlan(MAP))).toMatchObject({ minutes: 13, minutesWithoutBoxes: 18 });
    expect(remainingRoute(engine, readPlan(MAP), { row: 2, column: 0, loaded: false }).route).toBe('RRBL');
    expect(remainingRoute(engine, readPlan('SW\nWE'))).toEqual({ reachable: [{ row: 0, column: 0 }] });
  });
});

describe('the board', () => {
  test('carries the courier and the cargo, and never changes', async () => {
    const start = await openBoard(MAP);
    const atBox = start.apply({ action: 'R' });
    expect(atBox.legalSteps().map(({ action }) => action)).toEqual(['L', 'R', 'B']);
    expect(atBox.apply({ action: 'B' }).courier).toEqual({ row: 0, column: 1, loaded: false });
    expect(start.courier).toEqual({ row: 0, column: 0, loaded: true });
    expect(errorOf(() => start.apply({ action: 'D' })).code).toBe('illegal-move');
  });

  test.each(['RBRRRDDLLBL', '"rbrrrddllbl"', 'R, B, R R R, down down, ←←, B\nL'])(
    'confirms %j',
    async (moves) => {
      const replay = (await openBoard(MAP)).check(moves);
      expect(replay).toMatchObject({ cost: 13, board: { solved: true } });
      expect(replay.illegal).toBeUndefined();
    },
  );

  test('the end is only ground without the cargo', async () => {
    expect((await openBoard(MAP)).check('RBRRRDDLLL').board.solved).toBe(false);
  });

  test.each([
    ['RU', 1, 'leave the map'],
    ['RD', 1, 'Water'],
    ['RRB', 2, 'no box'],
    ['RRRRDDLLLL', 9, 'already delivered'],
  ])('names the first illegal move of %s', async (moves, index, reason) => {
    const { steps, illegal } = (await openBoard(MAP)).check(moves);
    expect(steps).toHaveLength(index);
    expect(illegal).toEqual({ index, move: moves[index], reason: expect.stringContaining(reason) });
  });

  test('refuses what is no list of moves', async () => {
    const board = await openBoard(MAP);
    expect(errorOf(() => board.check('RB\nRRX'))).toMatchObject({ code: 'bad-move', line: 2, column: 3 });
    expect(errorOf(() => board.check('RL'.repeat(30_000))).code).toBe('too-large');
    fc.assert(
      fc.property(fc.anything(), (moves) => {
        try {
          board.check(moves);
        } catch (error) {
          expect(error).toBeInstanceOf(PlanError);
        }
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

test('the engine checks what it is given', async () => {
  const engine = await loadEngine();
  const start = { row: 0, column: 0, loaded: true };
  using(new engine.DeliveryMap(2, [3, 9]), (map) => {
    expect(map.fault()).toContain('terrain');
    expect(map.search(start, true, Infinity)).toBeUndefined();
  });
  using(new engine.DeliveryMap(2, [3, 4]), (map) => {
    expect(map.walk({ ...start, row: 7 }, 'R').obstacle).toBe('malformed');
    expect(map.walk(start, '?').obstacle).toBe('malformed');
  });
});
