import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { jsonLines, run, start, THIRTEEN } from './command.js';

/** A Rush Hour card, which could also be a shop. */
const CARD = '......\n....B.\nAA..B.\nCC....\nD.EEE.\nD..FF.';

test('other readings are named once on standard error, and in every JSON result', async () => {
  const { status, stdout, stderr } = await run(['--json'], [CARD, THIRTEEN, CARD].join('\n%%\n'));
  expect(status).toBe(0);
  expect(jsonLines(stdout).map(({ otherReadings }) => otherReadings)).toEqual([
    ['shop'],
    undefined,
    ['shop'],
  ]);
  expect(stderr).toBe('<stdin>:1: This can also be read with --as shop.\n');
});

test('--as chooses one, and then no other is named', async () => {
  expect(await run(['--as', 'shop'], CARD)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^2 pushes/),
    stderr: '',
  });
});

test('a JSON line may choose its own', async () => {
  const lines = ['rush-hour', 'shop', 'chess'].map((as) => JSON.stringify({ id: as, plan: CARD, as }));
  expect(jsonLines((await run([], lines.join('\n'))).stdout)).toMatchObject([
    { solution: expect.stringContaining('A-RRRR') },
    { solution: 'A-U A-U' },
    { error: { code: 'unknown-reading' } },
  ]);
});

test('an ambiguous text is refused, with the choices', async () => {
  const { status, stdout, stderr } = await run([], '2 8 3\n1 6 4\n7 0 5');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/Choose tiles-spiral .* or tiles /);
});

test.each([
  ['283104765\n', '123804765\n', /^4 pushes/],
  [
    '{"plan": ["..", "AA"]}\r',
    '\n{"plan": ["..", "AA"], "goal": "left"}\r\n',
    /:1\b[^]*1 push[^]*:2\b[^]*0 pushes/,
  ],
  ['{"plan": \n', '{"id": 1, "plan": "../AA"}\n', /"id":1,.*"cost":1/],
])('a pause after %j changes nothing', async (first, second, answer) => {
  const { child, ended } = start([]);
  child.stdin.write(first);
  // Long enough for the command to start and find the pipe empty. If it is not, the test shows less but still holds.
  await setTimeout(1500);
  child.stdin.end(second);
  expect((await ended).stdout).toMatch(answer);
});

test('a field of a JSON line that could be a rule is applied or refused', async () => {
  const shop = { kind: 'shop', grid: [[...'..'], [...'A.']], sofa: 'A', count: 'pushes', goal: 'top' };
  const object = { ...shop, horizontal: [], vertical: [], linked: [], gates: [] };
  const records = [
    { plan: '../A.', target: 'left' },
    { plan: '../A.', doors: ['right 2'] },
    { plan: object, doors: [{ side: 'right' }], name: 'Mine' },
    { plan: '2 8 3 1 6 4 7 0 5', answer: 5, title: null },
    { plan: '../A.', doors: [{ side: 'right' }] },
    { plan: object, target: 'left' },
    { plan: '../A.', grid: ['A.', '..'] },
    { plan: '../A.', split: 'test' },
  ];
  const { stdout } = await run([], records.map((record, id) => JSON.stringify({ id, ...record })).join('\r'));
  expect(
    jsonLines(stdout).map(({ cost, error, title }) => [error?.code ?? cost, title].join(' ').trim()),
  ).toEqual(['0', '2', '2 Mine', '5', 'unknown-value', 'bad-plan', 'unknown-setting', '1']);
});

test('a file in another encoding is refused, unless only its title shows it', async () => {
  const gbk = '\xb2\xdc\xb2\xdc';
  const [grid, titled] = await Promise.all(
    [`....\n${gbk}..\n${gbk}..`, `title: ${gbk}\n..\nAA`].map((text) => run([], Buffer.from(text, 'latin1'))),
  );
  expect(grid).toMatchObject({ stdout: '', stderr: expect.stringContaining('Save the file as UTF-8') });
  expect(titled.stdout).toContain('1 push (optimal)');
});
