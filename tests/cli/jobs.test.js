import { expect, test } from 'vitest';
import { ENDLESS, IMPOSSIBLE, jsonLines, ONE, run, start, TWO_SLIDES } from './command.js';

/** Makes each thread but the main one say that it has started. */
const nodeFlags = ['--require', './announce.cjs'];
const files = {
  'announce.cjs': `if (!require('worker_threads').isMainThread) require('fs').writeSync(2, 'thread\\n');`,
};

test('any number of jobs gives the same answers in the same order', async () => {
  const quick = Array(40).fill([ONE, '...\n..\nAA.', IMPOSSIBLE, TWO_SLIDES]).flat();
  // Enough to outlast a chunk, and to be stopped at the same place on any machine.
  const input = [...quick, ENDLESS, ...quick, ENDLESS, ONE].join('\n%%\n');
  const outputWith = async (jobs) => {
    const { status, stdout, stderr } = await run(
      ['analyze', '--memory-limit=8', '--time-limit=none', '--jobs', jobs],
      input,
    );
    return { status, stdout, stderr };
  };
  const alone = await outputWith('1');
  expect(alone.stdout.match(/incomplete/g)).toHaveLength(2);
  expect(await outputWith('3')).toEqual(alone);
});

test('a slow plan among quick ones gets its whole time, and holds up no earlier answer', async () => {
  const { child, waitFor, ended } = start(['--json', '--jobs=2', '--time-limit=none'], { terminal: true });
  child.stdin.end([...Array(200).fill(ONE), ENDLESS, ...Array(200).fill(ONE)].join('\n%%\n'));
  await waitFor('stdout', /"line":598}/);
  await waitFor('stderr', /Searching: best/);
  child.kill('SIGINT');
  const answers = jsonLines((await ended).stdout);
  expect(answers).toHaveLength(201);
  expect(answers.at(-1)).toMatchObject({ status: 'feasible', stoppedBy: 'abort' });
});

test('plans run side by side, and Ctrl+C reaches every thread', async () => {
  const { child, waitFor, ended } = start(['--json', '--jobs=3', '--time-limit=none'], { nodeFlags, files });
  child.stdin.write(`${ENDLESS}\n%%\n`.repeat(5));
  await waitFor('stderr', /thread\nthread\n/);
  child.kill('SIGINT');
  const { status, stdout, stderr } = await ended;
  expect([status, stderr]).toEqual([130, 'thread\nthread\n']);
  expect(jsonLines(stdout)).toMatchObject([{ line: 1, stoppedBy: 'abort' }]);
});

test('one plan starts no thread', async () => {
  expect(await run(['--time-limit=0.3'], ENDLESS, { nodeFlags, files })).toMatchObject({
    status: 3,
    stderr: '',
  });
});

test.each(['0', '1.5', 'many'])('--jobs %s is refused by name', async (jobs) => {
  expect(await run(['--jobs', jobs], ONE)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--jobs.* must be a number from 1/),
  });
});
