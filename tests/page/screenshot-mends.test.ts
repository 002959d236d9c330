import { expect, test } from 'vitest';
import { planOfSeenBoard, type SeenBoard } from '../../web/lib/internal.js';
import {
  chooseExit,
  chooseSofa,
  joinOrSplit,
  toggleFloor,
  toggleWall,
} from '../../web/page/screenshot/mends.js';
import { verdictOn } from '../../web/page/screenshot/verdict.js';

const boardOf = (rows: string): SeenBoard => ({
  grid: rows.split('/').map((row) => [...row]),
  sofa: 'A',
  exit: 'top',
  gates: [],
});
const rowsOf = ({ grid }: SeenBoard) => grid.map((row) => row.join('')).join('/');
const cell = (row: number, column: number) => ({ row, column });

test.each([
  ['two pieces join', 'BC/BC', cell(0, 0), cell(0, 1), 'BB/BB'],
  ['what joins the sofa is the sofa', 'BAA', cell(0, 0), cell(0, 1), 'AAA'],
  ['floor and wall join into a new piece, which is not the sofa', '.#', cell(0, 0), cell(0, 1), 'BB'],
  ['a square splits all the way across', 'AA/AA', cell(0, 1), cell(1, 1), 'AA/BB'],
  ['each part of a split is a piece', 'BBB/B.B', cell(0, 0), cell(1, 0), 'BBB/C.D'],
])('%s', (_, before, first, second, after) => {
  expect(rowsOf(joinOrSplit(boardOf(before), first, second))).toBe(after);
});

test('floor and wall go both ways, and part what they cut', () => {
  expect(rowsOf(toggleFloor(boardOf('BBB.'), cell(0, 1)))).toBe('B.C.');
  expect(rowsOf(toggleFloor(boardOf('BBB.'), cell(0, 3)))).toBe('BBBC');
  expect(rowsOf(toggleWall(boardOf('BB#'), cell(0, 0)))).toBe('#B#');
  expect(rowsOf(toggleWall(boardOf('BB#'), cell(0, 2)))).toBe('BB.');
  expect(toggleWall({ ...boardOf('A.'), gates: [cell(0, 1)] }, cell(0, 1)).gates).toEqual([]);
});

test('the chosen piece trades labels with the sofa, and floor is no choice', () => {
  const board = boardOf('AAB.');
  expect(rowsOf(chooseSofa(board, cell(0, 2)))).toBe('BBA.');
  expect(chooseSofa(board, cell(0, 3))).toBe(board);
});

test('a goal covers the tapped cell, and stays off walls', () => {
  const board = boardOf('AA./.#./...');
  expect(planOfSeenBoard(chooseExit(board, cell(2, 2))).goal).toEqual(boardOf('.../.../.AA').grid);
  expect(chooseExit(board, cell(1, 0))).toBe(board);
});

test('the rules follow the mended board', () => {
  const lot = boardOf('BB...C/D....C/DAA.../....../....../...EEE');
  expect(planOfSeenBoard(lot)).toMatchObject({ count: 'slides', vertical: ['C', 'D'] });
  expect(planOfSeenBoard(joinOrSplit(lot, cell(0, 0), cell(1, 0)))).toMatchObject({
    count: 'pushes',
    vertical: [],
  });
});

test('a board that has lost its sofa cannot be used', () => {
  const board = toggleFloor(boardOf('AB.'), cell(0, 0));
  const verdict = verdictOn(
    { box: [0, 0, 3, 1], board, state: 'mended', counted: false },
    planOfSeenBoard(board),
  );
  expect(verdict).toMatchObject({ usable: false, rest: 'Choose it with Sofa.' });
});
