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

  test('gives each level its solution and the number of pieces asked for', async () => {
    const levels = jsonLines((await generate('--costs=6,7', '--pieces=4', '--json')).stdout);
    expect(levels.map(({ plan }) => new Set(plan.match(/[A-Z]/g)).size)).toEqual([4, 4]);
    const answers = levels.map(({ plan, solution }) => `${JSON.stringify({ plan, moves: solution })}\n`);
    const grades = jsonLines((await run(['check', '--json'], answers.join(''))).stdout);
    expect(grades).toMatchObject([6, 7].map((cost) => ({ cost, solved: true })));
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
      stderr: expect.stringMatching(/--time-limit.* No level was made for 9999\. /),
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

test('harden searches until Ctrl+C, and prints the hardest plan at its true cost', async () => {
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

test('harden ends well when its time is up, and says if it found nothing harder', async () => {
  const { status, stdout, stderr } = await run(['harden', '--time-limit=0.3'], ONE);
  expect([status, costs(await run(['--json'], stdout))]).toEqual([0, [1]]);
  expect(stderr).toContain('harder than the given plan, which takes 1 push');
});

test.each([
  ['generate', ONE, "required option '--costs"],
  ['generate --costs -1', ONE, 'a whole number of 0 or more'],
  ['generate --costs 1.5', ONE, 'a whole number of 0 or more'],
  ['generate --costs 9-5', ONE, 'Write 5-9'],
  ['generate --costs 1-999999', ONE, 'at most 10000 levels'],
  ['generate --costs 9999999', ONE, 'at most 1000000'],
  ['generate --costs 5 --pieces 0', ONE, 'a number from 1 to 128'],
  ['generate --costs 5 --pieces 20', SHOP, 'No level like this can have 20 pieces'],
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
