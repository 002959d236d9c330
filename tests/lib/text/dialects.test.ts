import { describe, expect, test } from 'vitest';
import { readPlan } from '../../../web/lib/text/read-plan.js';
import { expectSamePuzzle, refusal, rulesOf } from './support.js';

describe('Rush Hour', () => {
  const ROWS = ['BBoCoo', 'oooCox', 'oAACoo', 'Dooooo', 'DoEEEo', 'oooooo'];
  const LINE = ROWS.join('');
  const GRID = 'BB.C..\n...C.#\n.AAC..\nD.....\nD.EEE.\n......';
  const RAILS = 'horizontal: A B E\nvertical: C D';
  const TIDY = `puzzle: rush-hour\ncount: slides\ngoal: right\n${RAILS}\n${GRID}`;

  test.each([
    LINE,
    LINE.replaceAll('o', '.'),
    `04 ${LINE} 312`,
    `4\t${LINE}\t312\r\n`,
    `4,${LINE},312`,
    `4 ${LINE}`,
    `"${LINE}"`,
    `board = "${LINE}"`,
    `["${LINE}"]`,
    `Card 12\n${LINE}`,
    `Card 12\n04 ${LINE} 312`,
    `puzzle: shop\n${LINE}`,
    LINE.toLowerCase(),
    ROWS.join('\n'),
    ROWS.join(' '),
    ROWS.join('/'),
    JSON.stringify(ROWS),
    ROWS.map((row) => [...row].join(' ')).join('\n'),
    ROWS.map((row) => [...row].join(',')).join('\n'),
    ROWS.join('\n').replace('oooooo', '......'),
  ])('%j', (paste) => {
    expectSamePuzzle(paste, TIDY);
  });

  test('says what it assumed', () => {
    const { form, assumptions } = readPlan(LINE).reading;
    expect(`${form}: ${assumptions.join(', ')}`).toBe(
      'Rush Hour: vehicles on rails, red car A out on the right, counted in slides',
    );
  });

  test('a written setting overrides an assumed one', () => {
    expectSamePuzzle(`count: pushes\n${LINE}`, TIDY.replace('slides', 'pushes'));
    expectSamePuzzle(`${LINE}\ngoal: left\nsofa: E`, `sofa: E\n${TIDY.replace('right', 'left')}`);
    expect(readPlan(`vertical: B\n${LINE}`)).toMatchObject({ horizontal: ['A', 'E'], vertical: ['B'] });
    expect(readPlan(`count: moves\n${LINE}`).reading.assumptions).toEqual([
      'vehicles on rails',
      'red car A out on the right',
    ]);
  });

  test('vehicles that a written list takes off their rails are named', () => {
    expect(readPlan(LINE).reading.remarks).toEqual([]);
    expect(readPlan(`horizontal: A B\n${LINE}`).reading.remarks).toEqual([
      expect.stringContaining('leaves E free'),
    ]);
  });

  test('upper-case O and X are vehicles, and the X in the third row is the sofa', () => {
    const plan = readPlan('AA...O.....O.XX..O..................');
    expect(plan).toMatchObject({ sofa: 'X', horizontal: ['A', 'X'], vertical: ['O'] });
  });

  test('an X elsewhere is only a vehicle', () => {
    expect(readPlan(LINE.replace('BB', 'XX')).sofa).toBe('A');
  });

  test('a drawn goal may use its marks', () => {
    const goal = 'oooooo/ooooox/ooooAA/oooooo/oooooo/oooooo';
    expect(readPlan(`${LINE}\ngoal: ${goal}`).goal.flat().join('')).toBe(
      `${'.'.repeat(16)}AA${'.'.repeat(18)}`,
    );
  });

  test('six rows with dots for floor are Rush Hour, unless a shop is asked for', () => {
    expectSamePuzzle(GRID, TIDY);
    expectSamePuzzle(GRID.replace('#', 'x'), TIDY);
    expect(readPlan(GRID).reading.others).toEqual(['shop']);
    expect(rulesOf(readPlan(GRID, { as: 'shop' }))).toEqual(rulesOf(readPlan(`puzzle: shop\n${GRID}`)));
    expect(readPlan(`puzzle: shop\n${GRID.replace('#', 'x')}`).grid[1][5]).toBe('X');
  });

  test('a lower-case grid of six rows keeps its pieces o and x', () => {
    const plan = readPlan('oo....\n....x.\n.aa.x.\n......\n......\n......');
    expect(plan.grid.flat().filter((cell) => cell !== '.')).toEqual([...'OOXAAX']);
  });

  test.each([
    [LINE.replace('BBoCooo', 'BBoCooB'), 'bad-vehicle', 1, 1],
    [LINE.replace('EEE', 'EEF'), 'bad-vehicle', 1, 29],
    [LINE.replace('AA', 'oo'), 'no-sofa', 1, 1],
    [LINE.slice(1), 'too-large', 1, 33],
    [`04 ${LINE} 312\n04 ${LINE} 312`, 'several-plans', 2, 1],
  ])('%j is refused', (text, code, line, column) => {
    expect(refusal(text)).toMatchObject({ code, line, column });
  });
});

describe('tiles', () => {
  const TIDY = '4 1 3\n. 2 5\n7 8 6\ngoal:\n1 2 3\n4 5 6\n7 8 .';

  test.each([
    '4 1 3\n0 2 5\n7 8 6',
    '4 1 3\n_ 2 5\n7 8 6',
    '413\n025\n786',
    '413/025/786',
    '413 025 786',
    '413025786',
    '4,1,3,\n0,2,5,\n7,8,6,\n,,,',
    '4 1 3 0 2 5 7 8 6',
    '4,1,3,0,2,5,7,8,6',
    '4,1,3\n,2,5\n7,8,6',
    '4\t1\t3\n\t2\t5\n7\t8\t6',
    '3\n 4  1  3\n 0  2  5\n 7  8  6',
    '3 3\n4 1 3\n0 2 5\n7 8 6',
    '3 x 3\n413\n025\n786',
    '[4, 1, 3, 0, 2, 5, 7, 8, 6]',
    'start = (4, 1, 3, 0, 2, 5, 7, 8, 6)',
    '[[4,1,3],[0,2,5],[7,8,6]]',
    '((4, 1, 3), (None, 2, 5), (7, 8, 6))',
    '[[4 1 3]\n [0 2 5]\n [7 8 6]]',
    '[4, 1, 3,\n 0, 2, 5,\n 7, 8, 6]',
    '[[4, 1, 3],  # top row\n [0, 2, 5],\n [7, 8, 6]]',
    'int board[3][3] = {{4, 1, 3}, {0, 2, 5}, {7, 8, 6}};',
    'int[][] tiles = new int[][] { {4,1,3}, {0,2,5}, {7,8,6} };',
    '["4 1 3", "0 2 5", "7 8 6"]',
    '+---+---+---+\n| 4 | 1 | 3 |\n+---+---+---+\n|   | 2 | 5 |\n+---+---+---+\n| 7 | 8 | 6 |\n+---+---+---+',
    'puzzle: shop\n4 1 3\n0 2 5\n7 8 6',
    '4 1 3 0 2 5 7 8 6\ngoal: 1 2 3 4 5 6 7 8 0',
  ])('%j', (paste) => {
    expectSamePuzzle(paste, TIDY);
  });

  test('pairs in parentheses are rows', () => {
    expectSamePuzzle('tiles = ((1, 2), (0, 3))', '1 2\n0 3');
  });

  test('are ordered as numbers, on any rectangle', () => {
    expect(readPlan('10 11 9 8\n7 6 5 4\n3 2 1 0').goal.flat().join(' ')).toBe('1 2 3 4 5 6 7 8 9 10 11 .');
  });

  test('a drawn goal or an edge overrides the order', () => {
    expect(readPlan('1 2\n3 0\ngoal:\n0 1\n2 3').goal.flat()).toEqual([...'.123']);
    expect(readPlan('sofa: 3\ngoal: top\n1 2\n3 0')).toMatchObject({
      goal: 'top',
      grid: [[...'12'], [...'3.']],
    });
  });

  test('a repeated number is pointed at', () => {
    expect(refusal('1 2 3\n4 5 5\n7 8 0')).toMatchObject({ line: 2, column: 5 });
  });

  test('elsewhere 0 is a label', () => {
    expect(readPlan('00.\n1A.').grid[0]).toEqual([...'00.']);
  });
});
