import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { ENDLESS, jsonLines, ONE, preload, run, start } from './command.js';

describe('the jobs fit the machine together', () => {
  /** A machine of 16 cores, which says how many threads are started. */
  const machine = ({ megabytes, container = 0 }) =>
    preload(`
      import os from 'node:os';
      import { syncBuiltinESMExports } from 'node:module';
      process.on('worker', () => console.error('thread'));
      os.availableParallelism = () => 16;
      os.totalmem = () => ${megabytes} * 2 ** 20;
      process.constrainedMemory = () => ${container} * 2 ** 20;
      syncBuiltinESMExports();`);

  test.each([
    [{ megabytes: 4096 }, [], 2],
    [{ megabytes: 65_536, container: 2048 }, [], 1],
    [{ megabytes: 1024 }, ['--memory-limit=192'], 3],
  ])('on %j, with %j, there are %i jobs', async (size, args, jobs) => {
    const nodeFlags = machine(size);
    const { status, stderr } = await run(['harden', '--time-limit=0.5', ...args], ONE, { nodeFlags });
    expect(status).toBe(0);
    expect(stderr.split('\n').filter((line) => line === 'thread')).toHaveLength(jobs - 1);
  });

  test('a number of jobs that is given shares the memory out', async () => {
    const nodeFlags = machine({ megabytes: 512 });
    const { stdout } = await run(['analyze', '--json', '--jobs=4', '--time-limit=none'], ENDLESS, {
      nodeFlags,
    });
    const [{ stoppedBy, stats }] = jsonLines(stdout);
    expect(stoppedBy).toBe('memory');
    expect(stats.peakBytes).toBeLessThanOrEqual(32 * 2 ** 20);
  });
});

test.each([
  ['4GB', ''],
  ['8GB', 'sofa-heist: WebAssembly can use at most 4 GB, so --memory-limit is taken as 4GB.\n'],
])('--memory-limit %s says %j', async (limit, stderr) => {
  expect(await run(['--memory-limit', limit], ONE)).toMatchObject({ status: 0, stderr });
});

test('a command that is held open gives back the memory of a large analysis', async () => {
  const nodeFlags = preload(`process.on('SIGUSR2', () => console.error(process.memoryUsage.rss() >> 20))`);
  const { child, waitFor } = start(['analyze', '--memory-limit=160', '--time-limit=none'], { nodeFlags });
  let reports = 0;
  async function megabytes() {
    child.kill('SIGUSR2');
    return Number((await waitFor('stderr', new RegExp(`^(?:(\\d+)\\n){${++reports}}`)))[1]);
  }
  async function ask(id, plan) {
    child.stdin.write(`${JSON.stringify({ id, plan })}\n`);
    return JSON.parse((await waitFor('stdout', new RegExp(`{"id":${id},.*\\n`)))[0]);
  }

  await ask(1, ONE);
  const before = await megabytes();
  expect((await ask(2, ENDLESS)).stats.peakBytes).toBeGreaterThan(128 * 2 ** 20);
  while ((await megabytes()) > before + 50) await setTimeout(200);
  expect(await ask(3, ONE)).toMatchObject({ positions: 2 });
});
