import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inRoot } from '../../scripts/support/paths.js';
import { ENDLESS, IMPOSSIBLE, jsonLines, ONE, run, THIRTEEN, TWO_SLIDES } from './command.js';

describe('solve', () => {
  test.each([[[]], [['solve']], [['-']], [['shop.txt']], [['solve', 'shop.txt']]])(
    '%j prints the cost and the route',
    async (args) => {
      expect(await run(args, THIRTEEN, { files: { 'shop.txt': THIRTEEN } })).toEqual({
        status: 0,
        stdout: expect.stringMatching(/^13 pushes \(optimal\)\n(\w-[UDLR] ){12}A-U\nGrid: .+\n$/),
        stderr: '',
      });
    },
  );

  test.each([
    ['AA\n..', '0 pushes (optimal)\n'],
    [`title: Tiny\n${ONE}`, 'Tiny\n1 push (optimal)\nA-U\n'],
    ['puzzle: delivery\nS.E', '4 minutes (optimal)\nRR\n'],
    ['puzzle: clocks\n9 9 12\n6 6 6\n6 3 6', '4 presses (optimal)\n4 5 8 9\n'],
  ])('answers %j in its own units', async (plan, answer) => {
    expect((await run([], plan)).stdout).toContain(answer);
  });

  test('impossible is a proven answer, with its reason', async () => {
    expect(await run([], IMPOSSIBLE)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^impossible\n\w.+\n/),
    });
  });

  test.each([
    [1, 'agrees with'],
    [2, 'differs from'],
  ])('compares with "Returns: %i"', async (expected, words) => {
    expect((await run([], `{"..", "AA"}\nReturns: ${expected}`)).stdout).toContain(
      `This ${words} "Returns: ${expected}".`,
    );
  });

  test('--count overrides a count that was assumed', async () => {
    expect((await run([], TWO_SLIDES)).stdout).toMatch(/^2 slides \(optimal\)\n.*\nRush Hour: .*slides/);
    const { stdout } = await run(['--count', 'pushes'], TWO_SLIDES);
    expect(stdout).toMatch(/^5 pushes \(optimal\)/);
    expect(stdout).not.toContain('slides');
  });

  test('--json prints the result with its source', async () => {
    expect(jsonLines((await run(['--json'], `\ntitle: Tiny\n${ONE}`)).stdout)).toEqual([
      {
        kind: 'shop',
        status: 'optimal',
        cost: 1,
        lowerBound: 1,
        steps: [{ piece: 'A', path: 'U' }],
        solution: 'A-U',
        stats: expect.objectContaining({ positions: expect.any(Number) }),
        title: 'Tiny',
        file: '<stdin>',
        line: 2,
      },
    ]);
  });

  test('a time limit ends with status 3, and names the option that raises it', async () => {
    const { status, stdout } = await run(['--time-limit', '200ms'], ENDLESS);
    expect(status).toBe(3);
    expect(stdout).toContain('--time-limit');
    expect(stdout).not.toMatch(/impossible|\(optimal\)/);
  });
});

describe('--boards', () => {
  const boards = async (plan) => (await run(['--boards'], plan)).stdout.replace(/ +$/gm, '');

  test('draws a shop after each step', async () => {
    expect(await boards('#..\n.AA')).toContain(
      ['', 'Start', ' #  .  .', ' .  A  A', '', 'Step 1: A-U', ' #  A  A', ' .  .  .', ''].join('\n'),
    );
  });

  test('draws the courier', async () => {
    expect(await boards('puzzle: delivery\nS.E')).toContain('Step 1: R, 2 minutes, loaded (@)\n S  @  E\n');
  });

  test('draws the dials', async () => {
    expect(await boards('puzzle: clocks\n9 9 9\n12 12 12\n12 12 12')).toContain(
      `Step 1: key 2\n${' 12  12  12\n'.repeat(3)}`,
    );
  });
});

describe('analyze', () => {
  const CORRIDOR = '..\n..\nAA';

  test('prints the positions, their distances and the hardest start', async () => {
    const { status, stdout } = await run(['analyze'], CORRIDOR);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^3 positions\n.+\n\ndistance +positions\n +0 +1 +#+\n +1 +1 +#+\n +2 +1 +#+\n/);
    expect(stdout).toContain(`The hardest start takes 2 pushes:\n${CORRIDOR}\n`);
  });

  test('says when no position is a goal', async () => {
    expect((await run(['analyze'], IMPOSSIBLE)).stdout).toMatch(
      /^1 position\n.+\n.*never move: A B\n.*cannot be reached/,
    );
  });

  test('takes --json and --count', async () => {
    const { stdout } = await run(['analyze', '--json', '--count=slides'], CORRIDOR);
    expect(jsonLines(stdout)).toMatchObject([{ complete: true, positions: 3, byDistance: [1, 2] }]);
  });

  test('a memory limit ends with status 3', async () => {
    const { status, stdout } = await run(
      ['analyze', '--memory-limit', '16MB', '--time-limit', 'none'],
      ENDLESS,
    );
    expect(status).toBe(3);
    expect(stdout).toMatch(/^at least [\d,]+ positions \(incomplete\)\n.+\n.*--memory-limit/);
  });

  test('refuses a puzzle that is no shop', async () => {
    expect(await run(['analyze'], 'puzzle: delivery\nS.E')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^<stdin>:1: .*shop/),
    });
  });
});

describe('usage', () => {
  test('--version', async () => {
    const { version } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));
    expect(await run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  test("--help has an example that works, and the manual's options", async () => {
    const { status, stdout } = await run(['--help']);
    expect(status).toBe(0);
    expect((await run([], stdout.match(/echo '(.+)'/)[1])).stdout).toMatch(/^13 pushes/);
    const manual = readFileSync(inRoot('docs/command-line.md'), 'utf8');
    for (const flag of stdout.match(/--[a-z-]+/g)) expect(manual).toContain(flag);
  });

  test.each([
    ['--fast', /unknown option '--fast'/],
    ['--jsn', /Did you mean --json/],
    ['--count', /--count.* missing/],
    ['--json=yes', /unknown option '--json=yes'/],
    ['--count hops', /--count.*'hops'.* must be pushes, slides or moves/],
    ['--count \x1b[2J', /'\\u001b\[2J'/],
    ['--time-limit -5', /--time-limit.* must be/],
    ['--time-limit NaN', /--time-limit.* must be/],
    ['--time-limit=', /--time-limit.* must be/],
    ['--time-limit 5mb', /--time-limit.* must be/],
    ['--memory-limit 0', /--memory-limit.* must be/],
    ['--json --boards', /Choose one/],
    ['analyze --boards', /unknown option '--boards'/],
    ['--port 80', /unknown option '--port'/],
    ['serve --port 65536', /--port.* must be/],
    ['serve --json', /only option of serve/],
    ['serve shop.txt', /too many arguments for 'serve'/],
  ])('%j is refused by name', async (line, message) => {
    expect(await run(line.split(' '), ONE)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('an option may come before the command', async () => {
    expect(jsonLines((await run(['--json', 'analyze'], ONE)).stdout)).toMatchObject([{ positions: 2 }]);
  });

  test('after --, the name of a command is a file', async () => {
    expect((await run(['--', 'serve'], '', { files: { serve: ONE } })).stdout).toMatch(/^1 push/);
  });
});
