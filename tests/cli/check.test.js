import { expect, test } from 'vitest';
import { ENDLESS, IMPOSSIBLE, jsonLines, run } from './command.js';

const SHOP = 'B..\nA..';
const files = { 'shop.txt': SHOP, 'moves.txt': '1. B right\n2. A up\n', 'stuck.txt': IMPOSSIBLE };

test.each([
  [['shop.txt', 'B-R A-U'], '', 'solved in 2 pushes (optimal)\n'],
  [['shop.txt', 'moves.txt'], '', 'solved in 2 pushes (optimal)\n'],
  [['shop.txt', '-'], 'B-R', 'not solved after 1 push (the optimum is 2)\n'],
  [
    ['--count=moves', 'shop.txt', 'B-R', 'A-U'],
    '',
    'solved in 2 moves (the optimum is 1)\nMove 1 (B-R) is the first that',
  ],
  [
    ['stuck.txt', 'A-U'],
    '',
    'illegal after 0 pushes (the plan is impossible)\nMove 1 (A-U) is illegal. A cannot',
  ],
])('check %j grades the list', async (args, input, start) => {
  const { status, stdout } = await run(['check', ...args], input, { files });
  expect([status, stdout.slice(0, start.length)]).toEqual([0, start]);
});

test('JSON Lines bring their moves, as text or as steps', async () => {
  const records = [
    { id: 1, plan: SHOP, moves: 'B-R B-R A-U A-U' },
    { id: 2, plan: SHOP, moves: [{ piece: 'A', path: 'RU' }] },
    { id: 3, plan: SHOP, moves: 'B-R\nand then what?' },
    { id: 4, plan: SHOP },
  ];
  const { status, stdout } = await run(['check'], records.map((record) => JSON.stringify(record)).join('\n'));
  expect(status).toBe(2);
  expect(jsonLines(stdout)).toMatchObject([
    {
      id: 1,
      solved: false,
      cost: 3,
      optimum: 2,
      losesGround: { index: 1 },
      illegal: { index: 3, move: 'A-U' },
    },
    { id: 2, solved: true, cost: 2, optimum: 2 },
    { id: 3, error: { code: 'bad-move', field: 'moves', line: 2 } },
    { id: 4, error: { code: 'no-moves' } },
  ]);
});

test.each([
  [['shop.txt', 'bad.txt'], /^bad\.txt:2:1: /],
  [['shop.txt', 'missing.txt'], /^<moves>:1:1: .*missing\.txt/],
  [['shop.txt', '.'], /cannot be read/],
  [['shop.txt'], /^shop\.txt:1: There are no moves/],
  [['-', '-'], /Only one/],
])('check %j names what is wrong', async (args, message) => {
  expect(await run(['check', ...args], '', { files: { ...files, 'bad.txt': 'B-R\n???' } })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a limit leaves the optimum open, with status 3', async () => {
  const { status, stdout } = await run(['check', '--time-limit=0', '-', '2-R'], ENDLESS);
  expect(status).toBe(3);
  expect(stdout).toMatch(/^not solved after 1 push \(the optimum is at least \d+\)\n.*--time-limit/);
});

test('the longest list on the fullest shop is graded within 10 s of processor time', async () => {
  const labels = Array.from({ length: 127 }, (_, index) => String(index + 1));
  const floor = Array(16).fill('.');
  const cells = [...floor, 'A', ...floor.slice(1), ...labels, '.'];
  const rows = Array.from({ length: 10 }, (_, row) => cells.slice(16 * row, 16 * row + 16).join(' '));
  const files = {
    'full.txt': `puzzle: shop\nsofa: A\ncount: moves\n${rows.join('\n')}`,
    'moves.txt': `${'A-R A-L '.repeat(24_999)}A-R 1-U`,
  };
  // It needs about one, whatever else the machine is doing. Past the limit the system kills it.
  const shell = 'ulimit -t 10; exec "$@"';
  const { status, stdout } = await run(['check', '--json', 'full.txt', 'moves.txt'], '', { files, shell });
  expect([status, jsonLines(stdout)]).toMatchObject([
    0,
    [{ cost: 2, optimum: 1, losesGround: { index: 0 } }],
  ]);
});
