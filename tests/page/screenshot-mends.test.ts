import { expect, test } from 'vitest';
import { planOfSketch, type Sketch } from '../../web/lib/internal.js';
import {
  chooseExit,
  chooseSofa,
  joinOrSplit,
  toggleFloor,
  toggleWall,
} from '../../web/page/screenshot/mends.js';
import { verdictOn } from '../../web/page/screenshot/verdict.js';

const sketchOf = (rows: string): Sketch => ({
  grid: rows.split('/').map((row) => [...row]),
  sofa: 'A',
  exit: 'top',
  gates: [],
});
const rowsOf = ({ grid }: Sketch) => grid.map((row) => row.join('')).join('/');
const cell = (row: number, column: number) => ({ row, column });

test.each([
  ['two pieces join', 'BC/BC', cell(0, 0), cell(0, 1), 'BB/BB'],
  ['what joins the sofa is the sofa', 'BAA', cell(0, 0), cell(0, 1), 'AAA'],
  ['floor and wall join into a new piece, which is not the sofa', '.#', cell(0, 0), cell(0, 1), 'BB'],
  ['a square splits all the way across', 'AA/AA', cell(0, 1), cell(1, 1), 'AA/BB'],
  ['each part of a split is a piece', 'BBB/B.B', cell(0, 0), cell(1, 0), 'BBB/C.D'],
])('%s', (_, before, first, second, after) => {
  expect(rowsOf(joinOrSplit(sketchOf(before), first, second))).toBe(after);
});

test('floor and wall go both ways, and part what they cut', () => {
  expect(rowsOf(toggleFloor(sketchOf('BBB.'), cell(0, 1)))).toBe('B.C.');
  expect(rowsOf(toggleFloor(sketchOf('BBB.'), cell(0, 3)))).toBe('BBBC');
  expect(rowsOf(toggleWall(sketchOf('BB#'), cell(0, 0)))).toBe('#B#');
  expect(rowsOf(toggleWall(sketchOf('BB#'), cell(0, 2)))).toBe('BB.');
  expect(toggleWall({ ...sketchOf('A.'), gates: [cell(0, 1)] }, cell(0, 1)).gates).toEqual([]);
});

test('the chosen piece trades labels with the sofa, and floor is no choice', () => {
  const sketch = sketchOf('AAB.');
  expect(rowsOf(chooseSofa(sketch, cell(0, 2)))).toBe('BBA.');
  expect(chooseSofa(sketch, cell(0, 3))).toBe(sketch);
});

test('a goal covers the tapped cell, and stays off walls', () => {
  const sketch = sketchOf('AA./.#./...');
  expect(planOfSketch(chooseExit(sketch, cell(2, 2))).goal).toEqual(sketchOf('.../.../.AA').grid);
  expect(chooseExit(sketch, cell(1, 0))).toBe(sketch);
});

test('the rules follow the mended board', () => {
  const lot = sketchOf('BB...C/D....C/DAA.../....../....../...EEE');
  expect(planOfSketch(lot)).toMatchObject({ count: 'slides', vertical: ['C', 'D'] });
  expect(planOfSketch(joinOrSplit(lot, cell(0, 0), cell(1, 0)))).toMatchObject({
    count: 'pushes',
    vertical: [],
  });
});

test('a board that has lost its sofa cannot be used', () => {
  const sketch = toggleFloor(sketchOf('AB.'), cell(0, 0));
  const verdict = verdictOn(
    { box: [0, 0, 3, 1], sketch, state: 'mended', counted: false },
    planOfSketch(sketch),
  );
  expect(verdict).toMatchObject({ usable: false, rest: 'Choose it with Sofa.' });
});
