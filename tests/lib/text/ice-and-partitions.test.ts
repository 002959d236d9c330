import { expect, test } from 'vitest';
import { checkPlan } from '../../../web/lib/checks/check-plan.js';
import { readMoves } from '../../../web/lib/text/move-list.js';
import { readPlan } from '../../../web/lib/text/read-plan.js';
import { writePlan } from '../../../web/lib/text/write-plan.js';
import { errorOf, expectSamePuzzle, refusal } from './support.js';

const START = 'A....\n....B\ngoal:\n..A..\n.....';
const ROBOTS = `puzzle: robots\n${START}\npartitions:\n...X.\nR.B..`;

test('robots are on ice, counted in slides, with a partition for each side that is marked', () => {
  expect(readPlan(ROBOTS)).toMatchObject({
    game: 'robots',
    floor: 'ice',
    count: 'slides',
    partitions: [
      { row: 0, column: 3, side: 'right' },
      { row: 0, column: 3, side: 'bottom' },
      { row: 1, column: 0, side: 'right' },
      { row: 1, column: 2, side: 'bottom' },
    ],
  });
});

test('ice makes the count slides', () => {
  expect(readPlan('floor: ice\n..\nAA')).toMatchObject({ floor: 'ice', count: 'slides' });
});

test.each(['..\nAA\npartitions:\n..\n..', `puzzle: robots\nfloor: plain\n${START}`])(
  '%j has neither field',
  (text) => {
    const fields = Object.keys(readPlan(text));
    expect(fields).not.toContain('floor');
    expect(fields).not.toContain('partitions');
  },
);

test.each([
  ROBOTS,
  `puzzle: robots\nfloor: plain\n${START}`,
  'puzzle: shop\nfloor: ice\n..\nAA',
  'puzzle: shop\ncount: moves\n..\nAA\npartitions:\nR.\n..',
  'puzzle: tiles\nfloor: ice\n1 2\n. 3\npartitions:\nB .\n. .',
])('%j is written as it was', (text) => {
  expect(writePlan(readPlan(text))).toBe(text);
});

test.each([
  ['lower case and CRLF', ROBOTS.toLowerCase().replaceAll('\n', '\r\n')],
  ['indents and blank lines', ROBOTS.replace(/^/gm, '  ').replace(/^ +\w+:$/gm, '\n$&\n')],
  [
    'the partitions before the goal',
    'puzzle: robots\nA....\n....B\nPartitions:\n...X.\nR.B..\nGoal:\n..A..\n.....',
  ],
  ['the settings last', `${START}\npartitions:\n...X.\nR.B..\nGame: Robots\nFloor: Ice`],
  ['spaces', `puzzle: robots\n${START}\npartitions:\n. . . X .\nR . B . .`],
  [
    'a spreadsheet',
    'puzzle: robots,,,,\nA,,,,\n,,,,B\ngoal:,,,,\n,,A,,\n,,,,\npartitions:,,,,\n,,,X,\nR,,B,,',
  ],
  ['one line', `puzzle: robots\n${START}\npartitions: ...X./R.B..`],
  ['underscores as floor throughout', ROBOTS.replaceAll('.', '_')],
  [
    'an object',
    '{"game": "robots", "rows": ["A....", "....B"], "goal": ["..A..", "....."], "partitions": ["...X.", "R.B.."]}',
  ],
  ['a saved plan', JSON.stringify(readPlan(ROBOTS))],
])('the same robots with %s', (_, paste) => {
  expectSamePuzzle(paste, ROBOTS);
});

test.each(['Floor:\n..\nAA', 'Floor: the second one of the old house\n..\nAA'])('%j sets no rule', (text) => {
  expectSamePuzzle(text, '..\nAA');
});

test.each([
  [
    '..\nAA\npartitions:\n..\nR.',
    'partition-in-piece',
    5,
    1,
    'to the right of row 2, column 1 runs through A',
  ],
  ['A.\nA.\ngoal:\n.A\n.A\npartitions:\n.B\n..', 'partition-in-goal', 7, 2, 'runs through the goal of A'],
  ['..\nAA\npartitions:\n.L\n..', 'bad-character', 4, 2, '"L" is no mark of a partition'],
  ['..\nAA\npartitions:\n._\n..', 'bad-character', 4, 2, '"_" is no mark of a partition'],
  ['..\nAA\npartitions:\nR.\nAA', 'bad-character', 5, 1, '"A" is no mark of a partition'],
  ['..\nAA\npartitions:\nR..\n...', 'wrong-size', 4, 1, '2 rows of 3'],
  ['..\nAA\npartitions:\nR.\n..\n..', 'wrong-size', 6, 1, '3 rows of 2'],
  ['..\nAA\npartitions:', 'missing-grid', 3, 1, 'needs a grid'],
  ['..\nAA\npartitions\nR.\n..', 'ambiguous', 3, 1, 'Add a colon'],
  ['floor: ice\ncount: moves\n..\nAA', 'count-on-ice', 2, 8, 'must be slides, not moves'],
  [`count: pushes\n${ROBOTS}`, 'count-on-ice', 1, 8, 'must be slides, not pushes'],
  ['floor: icy\n..\nAA', 'unknown-value', 1, 8, 'ice or plain'],
  ['floor: all slippery\n..\nAA', 'unknown-value', 1, 8, 'ice or plain'],
  ['floor ice\n..\nAA', 'ambiguous', 1, 1, 'Add a colon'],
  ['puzzle: robots\nA.\n..', 'empty-goal', 2, 1, 'need a drawn goal'],
  ['puzzle: robots\ngoal: top\n..\nA.', 'empty-goal', 2, 1, 'need a drawn goal'],
  ['puzzle: robots\n..\nAA\ngoal:\nAA\n..', 'bad-piece', 3, 1, 'a single cell, and A is not'],
  ['{"rows": ["..", "AA"], "partitions": [{"row": 0, "column": 0}]}', 'unknown-value', 1, 38, 'no object'],
  [`mirrors: yes\n${ROBOTS}`, 'unsupported-rule', 1, 1, 'lacks'],
])('%j is refused as %s', (text, code, line, column, words) => {
  const error = refusal(text);
  expect(error).toMatchObject({ code, line, column });
  expect(error.message).toContain(words);
});

test.each([
  [{ floor: 'water' }, 'bad-plan'],
  [{ count: 'moves' }, 'count-on-ice'],
  [{ partitions: [{ row: 2, column: 0, side: 'right' }] }, 'bad-plan'],
  [{ partitions: [{ row: 0, column: 1, side: 'left' }] }, 'bad-plan'],
])('a plan object with %j is refused', (fields, code) => {
  expect(errorOf(() => checkPlan({ ...readPlan(ROBOTS), ...fields })).code).toBe(code);
});

test('on ice, only a direction with no distance is the whole slide', () => {
  const whole = (text) => readMoves(text, readPlan(ROBOTS)).map((move) => move.isWholeSlide ?? false);
  expect(whole('A-R, A right, AR, A→')).toEqual([true, true, true, true]);
  expect(whole('A-RR, A-R1, A right 1, AR3')).toEqual([false, false, false, false]);
});

test('on ice, a path with turns is one move for each straight stretch', () => {
  const slides = (text) =>
    readMoves(text, readPlan(ROBOTS)).map(({ step, isWholeSlide }) => step.path + (isWholeSlide ? '*' : ''));
  expect(slides('B-LUR')).toEqual(['L*', 'U*', 'R*']);
  expect(slides('B-LLU B-R2D')).toEqual(['LL', 'U', 'RR', 'D']);
});
