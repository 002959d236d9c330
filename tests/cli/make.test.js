import { describe, expect, test } from 'vitest';
import { jsonLines, ONE, run, start } from './command.js';

const SHOP = 'BB.C\nD..C\n.AA.\nE...';
const costs = ({ stdout }) => jsonLines(stdout).map(({ cost }) => cost);

describe('generate', () => {
  const generate = (...args) => run(['generate', '--seed=1', '--time-limit=none', ...args], SHOP);

  test('prints a pack that reads back at its costs, as text and as JSON', async () => {
    const [text, json] = [await generate('--costs=4-6,5'), await generate('--costs=4-6,5', '--json')];
    expect([text.status, text.stderr]).toEqual([0, '']);
    expect(costs(json)).toEqual([4, 5, 6, 5]);
    expect(costs(await run(['--json'], text.stdout))).toEqual([4, 5, 6, 5]);
    expect(costs(await run(['--json'], json.stdout))).toEqual([4, 5, 6, 5]);
  });

  test('makes the same pack on any number of cores, and another from another seed', async () => {
    const pack = async (...args) => (await generate('--costs=4-12,4-12', ...args)).stdout;
    const alone = await pack('--jobs=1');
    expect(await pack('--jobs=3')).toBe(alone);
    expect(await pack('--seed=2')).not.toBe(alone);
  });

  test('names the costs that a limit left unmade', async () => {
    expect(await generate('--costs=9999', '--time-limit=0.5', '--jobs=2')).toEqual({
      status: 3,
      stdout: '',
      stderr: expect.stringMatching(/^No level was made for 9999\. .*--time-limit/),
    });
  });

  test('Ctrl+C prints the levels so far', async () => {
    const args = ['generate', '--costs=9999,4', '--time-limit=none', '--json', '--jobs=2'];
    const { child, waitFor, ended } = start(args, { terminal: true });
    child.stdin.end(SHOP);
    await waitFor('stderr', /1 of 2 made/);
    child.kill('SIGINT');
    const result = await ended;
    expect([result.status, costs(result)]).toEqual([130, [4]]);
  });
});

test('harden climbs until Ctrl+C, and prints the hardest plan at its true cost', async () => {
  const { child, waitFor, ended } = start(['harden', '--time-limit=none', '--json', '--jobs=2'], {
    terminal: true,
  });
  child.stdin.end(SHOP);
  const [, seen] = await waitFor('stderr', /hardest (\d\d+)/);
  child.kill('SIGINT');
  const result = await ended;
  expect(costs(result)[0]).toBeGreaterThanOrEqual(Number(seen));
  expect(costs(await run(['--json'], result.stdout))).toEqual(costs(result));
});

test('harden ends well when its time is up', async () => {
  const { status, stdout } = await run(['harden', '--time-limit=0.3'], ONE);
  expect([status, costs(await run(['--json'], stdout))]).toEqual([0, [1]]);
});

test.each([
  ['generate', ONE, "required option '--costs"],
  ['generate --costs 9-5', ONE, 'It must be at most 10000 costs'],
  ['generate --costs 1-999999', ONE, 'It must be at most 10000 costs'],
  ['generate --costs 5 --seed x', ONE, "'--seed <number>' argument 'x' is invalid"],
  ['generate --costs 5', 'puzzle: delivery\nS.E', 'Only shops'],
  ['harden', 'puzzle: delivery\nS.E', 'Only shops'],
  ['harden', '..\nA?', '<stdin>:2:2: '],
  ['analyze --graph --json', ONE, 'Choose one'],
  ['analyze --graph', `${ONE}\n%%\n${ONE}`, '--graph takes one plan'],
])('%s refuses %j by name', async (line, input, message) => {
  expect(await run(line.split(' '), input)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
