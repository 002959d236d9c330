import { describe, expect, test } from 'vitest';
import { checkPlan } from '../../../web/lib/checks/check-plan.js';
import { readDraft, readPlan } from '../../../web/lib/text/read-plan.js';
import { readBareRows } from '../../../web/lib/text/tidy/bare-rows.js';
import { errorOf, refusal } from './support.js';

test.each([
  ['', 'empty', 1, 1],
  ['title: Nothing yet', 'empty', 1, 1],
  ['Two robbers and a sofa.', 'not-a-plan', 1, 1],
  ['....\n.AA\n....', 'ragged-row', 2, 4],
  ['....\n.AA..\n....', 'ragged-row', 2, 5],
  ['BB.\n....\n.AA.', 'ragged-row', 1, 4],
  ['BB.\n\n....\n\n.AA.', 'ragged-row', 1, 4],
  ['B B C\n. . . .\n. A A .', 'ragged-row', 1, 6],
  ['BB BB\n. . .\n. A .', 'ragged-row', 1, 6],
  ['B,B\n,,\nA,A,', 'ragged-row', 1, 4],
  ['SHOP\n.....\n.AA..', 'ragged-row', 1, 5],
  ['BB.\n\n....\n.AA.', 'ragged-row', 1, 4],
  ['BB. .\n....\n.AA.', 'bad-character', 1, 4],
  ['B  C\nB..C\n.AA.', 'bad-character', 1, 2],
  ['BBC\nAA', 'ragged-row', 2, 3],
  ['.B ?.\n....\n.AA.', 'bad-character', 1, 3],
  ['.... <- the way out\n....\n.AA.', 'bad-character', 1, 5],
  ['. . . the way out\n. . .\n. A .', 'ragged-row', 1, 7],
  ['about 8,6,7\n2,5,4\n3,0,1', 'bad-character', 1, 1],
  ['#REF!,6,7\n2,5,4\n3,0,1', 'bad-character', 1, 1],
  ['[{"rows": ["A"]}, {"rows": ["A."]}]', 'several-plans', 1, 19],
  ['[[1, 2, 3], [4, ?, 6], [7, 8, 0]]', 'bad-character', 1, 17],
  ['((1, ?), (3, 0))', 'bad-character', 1, 6],
  ['[., .]\n[?, .]\n[A, A]', 'bad-character', 2, 2],
  ['[["."], [], ["A"]]', 'ragged-row', 1, 9],
  ['1, 2]\n[3, 4]\n[5, 0]', 'bad-array', 1, 1],
  ['.B?.\n....\n.AA.', 'bad-character', 1, 3],
  ['. ? .\n. . .\n. A .', 'bad-character', 1, 3],
  ['….\r\n> …é\r\n.AA.', 'bad-character', 2, 4],
  ['\ufeff.🛋.\n.A.', 'bad-character', 1, 2],
  ['{"....",\n ".A?."}', 'bad-character', 2, 5],
  ['{"....",\n ".AA"}', 'ragged-row', 2, 6],
  ['{"....", ".AA."', 'unclosed-bracket', 1, 1],
  ['{"....", ".AA.}', 'unclosed-quote', 1, 10],
  ['["  ..", "AA.."]', 'bad-character', 1, 3],
  ['["..", ["A", "A"]]', 'bad-array', 1, 3],
  ['..=\nAA.', 'bad-character', 1, 3],
  ['. .\nSOFA A', 'long-label', 2, 1],
  ['4 4\n....\n.AA.', 'wrong-size', 1, 1],
  ['....\nBBCC', 'no-sofa', 1, 1],
  ['....\nBB..', 'no-sofa', 1, 1],
  ['..\nAA\nsofa: Z', 'no-sofa', 3, 7],
  ['....\nA..A', 'split-piece', 2, 4],
  ['A.\n.A', 'split-piece', 2, 2],
  ['colour: red\n..\nAA', 'unknown-setting', 1, 1],
  ['..\nAA\n  count: hops', 'unknown-value', 3, 10],
  ['goal: middle\n..\nAA', 'unknown-value', 1, 7],
  ['goal: top-left\n..\nAA', 'unknown-value', 1, 7],
  ['count moves\n..\nAA', 'ambiguous', 1, 1],
  ['{"..", "AA"}\nReturns: 1\ncuont: moves', 'unknown-setting', 3, 1],
  ['puzzle: maze\n..\nAA', 'unknown-value', 1, 9],
  ['count: moves\ncount: slides\n..\nAA', 'repeated-setting', 2, 1],
  ['goal:\nAA\n..\n..\nAA', 'misplaced-setting', 1, 1],
  ['puzzle: shop\ndials: hours\n..\nAA', 'misplaced-setting', 2, 1],
  ['..\nAA\ngoal:', 'missing-grid', 3, 1],
  ['..\nAA\ngoal:\n..\n..', 'empty-goal', 3, 1],
  ['..\nAA\ngoal:\nAA.\n...', 'wrong-size', 4, 1],
  ['..\nAA\ngoal:\n.A\n.A', 'goal-shape', 4, 2],
  ['..\nAA\ngoal:\n..\nBB', 'unknown-piece', 5, 1],
  ['.#\nAA\ngoal:\nAA\n..', 'goal-on-wall', 4, 2],
  ['horizontal: Z\n..\nAA', 'unknown-piece', 1, 13],
  ['horizontal: A\nvertical: A\n..\nAA', 'crossed-rails', 2, 11],
  ['.B\nAA\ngates:\n==\n..', 'furniture-on-gate', 1, 2],
  ['..\nAA\ngates:\nGG\n..', 'bad-character', 4, 1],
  ['..\nAA\n%%\n..\nAA', 'several-plans', 3, 1],
  ['{"..", "AA"}\n{"..", "BA"}', 'several-plans', 2, 1],
  ['0)\n{"..", "AA"}\nReturns: 1\n1)\n{"..", "BA"}', 'several-plans', 5, 1],
  ['fuel: 3\n..\nAA', 'unsupported-rule', 1, 1],
  ['exit: on the right\n..\nAA', 'unknown-setting', 1, 1],
])('%j is refused as %s at %i:%i', (text, code, line, column) => {
  expect(refusal(text)).toMatchObject({ name: 'PlanError', code, line, column });
});

test('an error lists its cells, the one to blame first', () => {
  expect(refusal('B.B\nAA.').cells).toEqual([
    { row: 0, column: 2 },
    { row: 0, column: 0 },
  ]);
});

test('a message holds no control codes and no long run of the text', () => {
  expect(refusal('..\nA\x1b').message).toContain('U+001B');
  expect(refusal(`count: ${'z'.repeat(5000)}\nA`).message.length).toBeLessThan(120);
});

describe('limits', () => {
  const shop = (height, width) => Array(height).fill('A'.repeat(width)).join('\n');
  const pieces = (count) => {
    const labels = Array.from({ length: 160 }, (_, index) =>
      index < count - 1 ? `P${index.toString(36)}` : '.',
    );
    return `${labels.join(' ').replace(/((?:\S+ ){15}\S+) /g, '$1\n')}\nA${' .'.repeat(15)}`;
  };

  test('are not short of what is promised', () => {
    expect(readPlan(shop(32, 32)).grid).toHaveLength(32);
    expect(new Set(readPlan(pieces(128)).grid.flat()).size).toBe(129);
    expect(readPlan('A'.padEnd(1024 * 1024)).grid).toEqual([['A']]);
  });

  test.each([
    ['33 rows', shop(33, 2), '32 by 32'],
    ['33 columns', shop(2, 33), '32 by 32'],
    ['1000 rows', shop(1000, 1000), '32 by 32'],
    ['one long row', shop(1, 500_000), '32 by 32'],
    ['one long column', shop(500_000, 1), '32 by 32'],
    ['a long array', JSON.stringify(Array(100_000).fill('AA')), '32 by 32'],
    ['129 pieces', pieces(129), '128'],
    ['too much text', 'A'.padEnd(1024 * 1024 + 1), '1 MB'],
    ['too many bytes', `title: ${'é'.repeat(600_000)}\nA`, '1 MB'],
    ['sizes without end', `${'1x1:'.repeat(100_000)}A`, '32 by 32'],
    ['deep nesting', '['.repeat(100_000), 'nesting'],
  ])('%s: the refusal names the limit', (_, text, limit) => {
    expect(refusal(text)).toMatchObject({ code: 'too-large', message: expect.stringContaining(limit) });
  });
});

test.each(['....\n....', '2 6 . 7\n2 6 1 5', 'B.B\n.A.', 'horizontal: Z\n..\nAA', '..\nAA\ngoal:\n..\n..'])(
  'the unfinished %j is a draft but no plan',
  (text) => {
    const draft = readDraft(text);
    expect(errorOf(() => checkPlan(draft)).code).toBe(refusal(text).code);
  },
);

describe('a plan from a program', () => {
  const plan = readPlan('B.\nAA');

  test.each([
    [null, 'object'],
    [['..', 'AA'], 'object'],
    [{ ...plan, kind: 'toString' }, 'kind'],
    [{ ...plan, title: 3 }, 'title'],
    [{ ...plan, grid: ['B.', 'AA'] }, 'grid'],
    [{ ...plan, grid: [['A'], ['A', '.']] }, 'rectangle'],
    [{ ...plan, grid: [['a']] }, 'capitals'],
    [{ ...plan, grid: [Array(2)] }, 'grid'],
    [{ ...plan, sofa: '.' }, 'sofa'],
    [{ ...plan, count: 'hops' }, 'count'],
    [{ ...plan, goal: 'middle' }, 'goal'],
    [{ ...plan, goal: [['A', 'A']] }, 'size'],
    [{ ...plan, linked: 'B' }, 'linked'],
    [{ ...plan, gates: [{ row: 2, column: 0 }] }, 'gates'],
    [{ ...plan, gates: [null] }, 'gates'],
    [{ ...plan, sofa: '1', grid: [['1', '0']] }, 'blank'],
    [{ kind: 'delivery', grid: [['S', 'X', 'E']] }, 'grid'],
    [{ kind: 'clocks', dials: 'hours', quarters: [12, 0, 0, 0, 0, 0, 0, 0, 0] }, 'quarters'],
  ])('%j is refused for its %s', (value, word) => {
    expect(errorOf(() => checkPlan(value)).message).toContain(word);
  });
});

describe('bare rows', () => {
  test('are never taken for another puzzle', () => {
    expect(readBareRows(['BBoooo', 'oooooo', 'oAAooo', 'oooooo', 'oooooo', 'oooooo'])).toMatchObject({
      goal: 'top',
    });
    expect(errorOf(() => readBareRows(['S.', '.E'])).code).toBe('no-sofa');
  });

  test.each([
    [[], 'empty'],
    ['..AA', 'bad-plan'],
    [['..', 'A'], 'ragged-row'],
    [['. .', 'A A'], 'bad-character'],
    [['A.A'], 'split-piece'],
    [['A'.repeat(33)], 'too-large'],
  ])('%j are refused as %s', (rows, code) => {
    expect(errorOf(() => readBareRows(rows)).code).toBe(code);
  });
});
