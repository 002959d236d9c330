import { describe, expect, test } from 'vitest';
import { jsonLines, ONE, run, start, THIRTEEN, TWO_SLIDES } from './command.js';

const asLines = (...records) =>
  records.map((record) => `${typeof record === 'string' ? record : JSON.stringify(record)}\n`).join('');

describe('JSON Lines', () => {
  test('are answered in JSON under their ids, whatever form the plan has', async () => {
    const saved = { kind: 'shop', grid: [['.'], ['A']], sofa: 'A', count: 'pushes', goal: 'top' };
    const input = asLines(
      { id: 0, plan: THIRTEEN, source: 'a field of the data set' },
      '',
      { id: 'rows', plan: ['..', 'AA'] },
      { id: [1, { a: null }], plan: { ...saved, horizontal: [], vertical: [], linked: [], gates: [] } },
      { plan: TWO_SLIDES, count: 'pushes' },
      { id: null, plan: 'sofa: B\n...B\n....', goal: 'left' },
    );
    const { status, stdout } = await run([], `\ufeff${input.replaceAll('\n', '\r\n').trimEnd()}`);
    expect(status).toBe(0);
    expect(jsonLines(stdout).map(({ id, cost, line }) => [id, cost, line])).toEqual([
      [0, 13, 1],
      ['rows', 1, 3],
      [[1, { a: null }], 1, 4],
      [undefined, 5, 5],
      [null, 3, 6],
    ]);
  });

  test('a goal under an unknown name is refused, and other unknown fields are ignored', async () => {
    const input = asLines(
      { id: 1, plan: '413025786', goal_state: [1, 2, 3, 8, 0, 4, 7, 6, 5] },
      { id: 2, plan: ONE, exit: 'left' },
      { id: 3, plan: ONE, goal_distance: 1, exit_code: 0 },
    );
    const answers = jsonLines((await run([], input)).stdout);
    expect(answers.map(({ error, cost }) => error?.code ?? cost)).toEqual([
      'unknown-setting',
      'unknown-setting',
      1,
    ]);
  });

  test('an id keeps every digit', async () => {
    const { stdout } = await run([], '{"plan": "../AA", "id": 12345678901234567891}');
    expect(stdout).toMatch(/^\{"id":12345678901234567891,/);
  });

  test('a bad line gets an error under its id, and the rest go on', async () => {
    const input = asLines(
      'not JSON',
      { id: 1, plan: '....\n.A?.' },
      '{"id": "two", "plan": "..',
      { id: 3 },
      { id: 4, plan: ONE, count: 'hops' },
      { id: 5, plan: 'A'.repeat(5_000_000) },
      `{"id": 6, "plan": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
      { id: 7, plan: ONE },
    );
    const { status, stdout, stderr } = await run([], input);
    expect([status, stderr]).toEqual([2, '']);
    expect(jsonLines(stdout)).toMatchObject([
      { line: 1, error: { code: 'bad-line' } },
      { id: 1, error: { field: 'plan', line: 2, column: 3, message: expect.stringContaining('?') } },
      { id: 'two', error: { code: 'bad-line' } },
      { id: 3, error: { code: 'bad-line' } },
      { id: 4, error: { message: expect.stringContaining('hops') } },
      { id: 5, error: { code: 'too-large' } },
      { id: 6, error: { code: 'bad-line' } },
      { id: 7, line: 8, cost: 1 },
    ]);
  });

  test.each([
    ['{"name": "Tiny", "plan": ["..", "AA"]}', /^(<stdin>:1: )?Tiny\n1 push/],
    ['{"rows": ["..", "..", "AA"]}\ncount: slides', /^1 slide/],
    ['{"plan": [\n"..",\n"AA"]}', /^1 push/],
    ['{"rows": ["..", "AA"]}\n%%\n..\nAA', /1 push[^]+1 push/],
  ])('an object without an id is still a plan like any other: %j', async (input, answer) => {
    expect(await run([], input)).toMatchObject({ status: 0, stdout: expect.stringMatching(answer) });
  });
});

describe('an open pipe', () => {
  test.each([
    ['JSON Lines', (id) => asLines({ id, plan: TWO_SLIDES })],
    ['JSON Lines without ids', () => asLines({ plan: TWO_SLIDES })],
    ['plans that end in %%', () => `${TWO_SLIDES}\n%%\n`],
  ])('of %s gets each answer before the next question', async (_, question) => {
    const { child, waitFor, ended } = start(['--json']);
    for (const count of [1, 2, 3]) {
      child.stdin.write(question(count));
      await waitFor('stdout', new RegExp(`^(.*"cost":2,.*\n){${count}}`));
    }
    child.stdin.end();
    expect((await ended).status).toBe(0);
  });
});
