import { expect, test } from 'vitest';
import { jsonLines, run, THIRTEEN } from './command.js';

/** A shop, or a Rush Hour card. */
const CARD = '......\n....B.\nAA..B.\nCC....\nD.EEE.\nD..FF.';

test('other readings are named once on standard error, and in every JSON result', async () => {
  const { status, stdout, stderr } = await run(['--json'], [CARD, THIRTEEN, CARD].join('\n%%\n'));
  expect(status).toBe(0);
  expect(jsonLines(stdout).map(({ otherReadings }) => otherReadings)).toEqual([
    ['rush-hour'],
    undefined,
    ['rush-hour'],
  ]);
  expect(stderr).toBe('<stdin>:1: This can also be read with --as rush-hour.\n');
});

test('--as chooses one, and then no other is named', async () => {
  expect(await run(['--as', 'rush-hour'], CARD)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^2 slides/),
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
