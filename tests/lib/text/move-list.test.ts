import { expect, test } from 'vitest';
import { readPlan } from '../../../web/lib/text/read-plan.js';
import { readMoves, writeMoves } from '../../../web/lib/text/move-list.js';
import { errorOf } from './support.js';

const SHOP = readPlan('vertical: R\nBB.C\nAA.C\nD..R');
const tidy = (text, plan = SHOP) => writeMoves(readMoves(text, plan).map(({ step }) => step));

test.each([
  'B-RR C-D',
  'b-rr, c-d.',
  'B-RR\r\nC-D\r\n',
  '1. B-RR\n2. C-D',
  '1) B-R2 2) C-D1',
  '- B–RR\n- C—D',
  '> Ｂ-RR -> C-D',
  '```\nB-RR C-D\n```',
  'Solution: B:RR; C:D',
  '["B-RR", "C-D"]',
  '[{"piece": "B", "path": "RR"}, {"piece": "C", "path": "D"}]',
  'B RR C D',
  'B - RR, C - D',
  'B right 2, C down',
  'B-→→ C-↓',
  'BR2 CD1',
  'B+2 C+1',
  '[B+2 C+1]',
  'B +2, C + 1',
])('%j', (text) => {
  expect(tidy(text)).toBe('B-RR C-D');
});

test('minus is left or up, along the rail or else along the piece', () => {
  expect(tidy('A-1 C−2 R-1')).toBe('A-L C-UU R-U');
});

test('labels may be digits, or directions', () => {
  expect(tidy('1-U 12-L 1 up 12 left 2', readPlan('sofa: 1\n. .\n1 12'))).toBe('1-U 12-L 1-U 12-LL');
  expect(tidy('D-R R-U DR RU D R')).toBe('D-R R-U D-R R-U D-R');
});

test('each move keeps its text, and an unknown piece is left for the board to judge', () => {
  expect(readMoves('a+1 Z-U', SHOP)).toEqual([
    { step: { piece: 'A', path: 'R' }, text: 'a+1' },
    { step: { piece: 'Z', path: 'U' }, text: 'Z-U' },
  ]);
});

test('no text is no moves', () => {
  expect(readMoves(' \n', SHOP)).toEqual([]);
});

test.each([
  ['B-R\n  C-Q', 'bad-move', 2, 3],
  ['B-R C', 'bad-move', 1, 5],
  ['B+0', 'bad-move', 1, 1],
  ['B+999999999', 'bad-move', 1, 1],
  ['B-R D+1', 'ambiguous', 1, 5],
])('%j is refused as %s at %i:%i', (text, code, line, column) => {
  expect(errorOf(() => readMoves(text, SHOP))).toMatchObject({ code, line, column });
});

test.each([
  ['B-R '.repeat(50_001), '50000 moves'],
  ['B-R\n'.repeat(50_001), '50000 moves'],
  [`B-${'R99'.repeat(100_000)}`, 'cells travelled'],
  [' '.repeat(2_000_000), '1 MB'],
])('a list past a limit is refused by its name (%#)', (text, limit) => {
  expect(errorOf(() => readMoves(text, SHOP)).message).toContain(limit);
});
