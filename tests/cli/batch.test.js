import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { ENDLESS, IMPOSSIBLE, jsonLines, ONE, run, start, THIRTEEN, TWO_SLIDES } from './command.js';

const RAGGED = '...\n..\nAA.';
const costs = (stdout) => jsonLines(stdout).map(({ cost }) => cost);

describe('several plans', () => {
  test('are parted by %%, and each answer names its place', async () => {
    const { status, stdout } = await run([], `%%\n${ONE}\n %% \n\ntitle: Stuck\n${IMPOSSIBLE}\n%%\n\n`);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^<stdin>:2\n1 push \(optimal\)\nA-U\n.+\n\n<stdin>:6: Stuck\nimpossible\n.+\n$/);
  });

  test('a bad plan or file names its place, and does not stop the rest', async () => {
    const files = { 'a.txt': `${ONE}\n%%\n....\n.A?.\n%%\n${THIRTEEN}`, 'empty.txt': '\n', 'b.txt': ONE };
    const { status, stdout, stderr } = await run(
      ['--json', 'a.txt', 'missing.txt', '.', 'empty.txt', 'b.txt'],
      '',
      { files },
    );
    expect(status).toBe(2);
    expect(jsonLines(stdout)).toMatchObject([
      { file: 'a.txt', line: 1, cost: 1 },
      { file: 'a.txt', line: 7, cost: 13 },
      { file: 'b.txt', line: 1, cost: 1 },
    ]);
    expect(stderr).toMatch(
      /^a\.txt:5:3: .+\nmissing\.txt: cannot be read: no such file.+\n\.: cannot be read: .+\nempty\.txt:1:1: .+\n$/,
    );
  });

  test('bad input outranks a limit, in either order', async () => {
    for (const plans of [
      [RAGGED, ENDLESS],
      [ENDLESS, RAGGED],
    ]) {
      expect((await run(['--time-limit', '0.1'], plans.join('\n%%\n'))).status).toBe(2);
    }
  });

  test('each is answered before the next arrives', async () => {
    const { child, waitFor, ended } = start([]);
    child.stdin.write(`${ONE}\n%%\n`);
    await waitFor('stdout', /1 push/);
    child.stdin.end(THIRTEEN);
    expect((await ended).stdout).toContain('13 pushes');
  });

  test.each([
    ['one line', 'A'.repeat(3_000_000)],
    ['many lines', 'AAAAAAAAA\n'.repeat(300_000)],
    ['blank lines', `${' '.repeat(99)}\n`.repeat(30_000) + ONE],
  ])('too much text in %s is refused before its end, and the next plan is read', async (_, text) => {
    const { child, waitFor, ended } = start(['--json']);
    child.stdin.write(text);
    await waitFor('stderr', /^<stdin>:1: .*1 MB/);
    child.stdin.end(`\n%%\n${THIRTEEN}`);
    const { stdout, stderr } = await ended;
    expect(jsonLines(stdout)).toMatchObject([{ cost: 13, line: text.split('\n').length + 2 }]);
    expect(stderr.trim().split('\n')).toHaveLength(1);
  });
});

describe('a Rush Hour database', () => {
  const ENTRY = `02 ${TWO_SLIDES} 14`;
  const DAMAGED = `02 ${TWO_SLIDES.slice(1)} 14`;

  test.each([
    [[ENTRY, '', TWO_SLIDES], [1, 3], []],
    [[ENTRY, DAMAGED, ENTRY], [1, 3], [2]],
    [[DAMAGED, ENTRY, ENTRY], [2, 3], [1]],
    [[ENTRY, DAMAGED], [1], [2]],
    [[ENTRY, ENTRY, '%%', ONE], [1, 2, 4], []],
  ])('holds one plan a line: %j', async (lines, answered, refused) => {
    const { stdout, stderr } = await run(['--json'], lines.join('\n'));
    expect(jsonLines(stdout).map(({ line }) => line)).toEqual(answered);
    expect([...stderr.matchAll(/^<stdin>:(\d+)/gm)].map(([, line]) => Number(line))).toEqual(refused);
  });

  test.each([
    [`${TWO_SLIDES}\ncount: pushes`, 5],
    [`My first card\n\n${TWO_SLIDES}`, 2],
    [`\`\`\`\n${TWO_SLIDES}\n\`\`\``, 2],
    [`puzzle: delivery\nS${'.'.repeat(35)}\nE${'.'.repeat(35)}`, 2],
  ])('is not seen in the single plan %j', async (text, cost) => {
    const { status, stdout } = await run(['--json'], text);
    expect([status, costs(stdout)]).toEqual([0, [cost]]);
  });

  test('says once what it assumed', async () => {
    expect((await run([], `${ENTRY}\n${ENTRY}`)).stdout.match(/Rush Hour:/g)).toHaveLength(1);
  });

  test('10,000 lines run in flat memory', async () => {
    // On each SIGUSR2 the command reports what it still holds, WebAssembly's memory included.
    const probe = `data:text/javascript,process.on('SIGUSR2', () => { gc(); const { heapUsed, external } = process.memoryUsage(); console.error(heapUsed + external); })`;
    // Optimised code counts as heap too, and when it is made depends on the machine.
    const nodeFlags = ['--expose-gc', '--no-opt', '--no-maglev', '--import', probe];
    const { child, waitFor, ended } = start(['--json'], { nodeFlags });
    const heldAfter = async (lines, total, report) => {
      child.stdin.write(`${ENTRY}\n`.repeat(lines));
      await waitFor('stdout', new RegExp(`"line":${total}}`));
      child.kill('SIGUSR2');
      return Number((await waitFor('stderr', report))[1]);
    };
    const early = await heldAfter(2000, 2000, /^(\d+)\n/);
    const late = await heldAfter(8000, 10_000, /\n(\d+)\n/);
    child.stdin.end();
    expect(costs((await ended).stdout)).toEqual(Array(10_000).fill(2));
    expect(late - early).toBeLessThan(1_000_000);
  });
});

describe('encodings and line ends', () => {
  const TEXT = `title: Café 🛋\r\n${ONE.replaceAll('\n', '\r\n')}\r\n%%\r..\rAA\r%%\n${RAGGED}`;
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
    ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
  ])('%s reads the same whole and a byte at a time', async (_, bytes) => {
    const piped = start(['--json']);
    for (const byte of bytes) {
      piped.child.stdin.write(Buffer.of(byte));
      await setTimeout(5);
    }
    piped.child.stdin.end();
    for (const { stdout, stderr } of [
      await piped.ended,
      await run(['--json', 'plans'], '', { files: { plans: bytes } }),
    ]) {
      expect(jsonLines(stdout)).toMatchObject([
        { title: 'Café 🛋', line: 1, cost: 1 },
        { line: 5, cost: 1 },
      ]);
      expect(stderr).toMatch(/^[^:]+:9:/);
    }
  });
});
