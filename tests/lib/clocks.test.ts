import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../web/lib/engine/load.js';
import { openBoard, readPlan, solve } from '../../web/lib/index.js';
import { dialsOfKey, fewestKeys } from '../../web/lib/puzzles/clocks/keys.js';
import { errorOf, refusal } from './text/support.js';

// Keys 1, 5 and 5 bring these to twelve.
const HOURS = '9 3 12\n3 3 6\n12 6 12';
const QUARTERS = [3, 1, 0, 1, 1, 2, 0, 2, 0];

describe('reading', () => {
  test.each([
    [HOURS, 'hours'],
    ['9 3 12 3 3 6 12 6 12', 'hours'],
    ['9,3,12\r\n3,3,6\r\n12,6,12\r\n', 'hours'],
    ['9\t3\t12\t\n3\t3\t6\t\n12\t6\t12\t', 'hours'],
    ['9 3 12 / 3 3 6 / 12 6 12', 'hours'],
    ['09 03 12\n03 03 06\n12 06 12', 'hours'],
    ['9\n3\n12\n3\n3\n6\n12\n6\n12', 'hours'],
    ['[[9, 3, 12], [3, 3, 6], [12, 6, 12]]', 'hours'],
    ['int clocks[9] = {9, 3, 12, 3, 3, 6, 12, 6, 12};', 'hours'],
    [`SAMPLE INPUT (file clocks.in)\n${HOURS}`, 'hours'],
    ['Sample Input\n\n3 1 0\n1 1 2\n0 2 0', 'quarters'],
    ['310\n112\n020', 'quarters'],
    ['310 112 020', 'quarters'],
    ['310112020', 'quarters'],
  ])('%j', (paste, dials) => {
    expect(readPlan(paste)).toMatchObject({ kind: 'clocks', quarters: QUARTERS, dials });
  });

  test('nine 3s need the setting', () => {
    const threes = '3 3 3\n3 3 3\n3 3 3';
    expect(refusal(threes)).toMatchObject({
      code: 'ambiguous',
      message: expect.stringContaining('dials: hours'),
    });
    expect(readPlan(`dials: hours\n${threes}`).quarters).toEqual(Array(9).fill(1));
    expect(readPlan(`${threes}\ndials: quarters`).quarters).toEqual(Array(9).fill(3));
  });

  test.each([
    ['9 3 12\n3 7 6\n12 6 12', 'bad-dial', 2, 3],
    ['9 3 12\n3 3 6\n12 6 0', 'bad-dial', 3, 6],
    ['3 1 0\n1 1 4\n0 2 0', 'bad-dial', 2, 5],
    [`dials: quarters\n${HOURS}`, 'bad-dial', 2, 1],
    ['puzzle: clocks\n3 6\n9 12', 'wrong-size', 3, 3],
    [`dials: minutes\n${HOURS}`, 'unknown-value', 1, 8],
  ])('%j is refused as %s', (text, code, line, column) => {
    expect(refusal(text)).toMatchObject({ code, line, column });
  });
});

test('the keys come in ascending order', async () => {
  expect(await solve(HOURS)).toMatchObject({
    kind: 'clocks',
    status: 'optimal',
    cost: 3,
    solution: '1 5 5',
    steps: [{ key: 1 }, { key: 5 }, { key: 5 }],
  });
});

test('dials at twelve need no press', async () => {
  expect(await solve('0 0 0\n0 0 0\n0 0 0')).toMatchObject({ status: 'optimal', cost: 0, solution: '' });
});

describe('the board', () => {
  test('a key turns its dials, and a wrong one costs three more presses', async () => {
    const engine = await loadEngine();
    const board = await openBoard(HOURS);
    expect(board.legalSteps()).toHaveLength(9);
    expect(dialsOfKey(engine, 2)).toEqual([0, 1, 2]);
    expect(board.apply({ key: 2 }).plan.quarters).toEqual([0, 2, 1, 1, 1, 2, 0, 2, 0]);
    expect(fewestKeys(engine, board.apply({ key: 2 }).plan)).toHaveLength(6);
    expect(fewestKeys(engine, board.apply({ key: 5 }).plan)).toHaveLength(2);
  });

  test.each(['1 5 5', '5, 1, 5.', '551', '[1,5,5]'])('confirms %j', async (moves) => {
    expect((await openBoard(HOURS)).check(moves)).toMatchObject({ cost: 3, board: { solved: true } });
  });

  test('refuses what is no key', async () => {
    const board = await openBoard(HOURS);
    expect(errorOf(() => board.check('1 50'))).toMatchObject({ code: 'bad-move', line: 1, column: 4 });
    expect(errorOf(() => board.apply({ key: 1.5 })).code).toBe('bad-move');
  });
});

test('the engine checks what it is given', async () => {
  const engine = await loadEngine();
  expect(engine.solveClocks([1, 2, 3])).toBeUndefined();
  expect(engine.pressClocks(QUARTERS, [10])).toBeUndefined();
  expect(engine.clocksTurnedBy(0)).toBeUndefined();
});
