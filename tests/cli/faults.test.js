// The command where its surroundings fail it.
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { ONE, preload, run, start, THIRTEEN } from './command.js';

describe('output to a file', () => {
  // The file may have 512 bytes, so the first write falls short, and it is also the last.
  test.each([[['--json']], [['--boards']], [['--help']], [['analyze', '--graph']]])(
    'that is cut short fails, with %j',
    async (args) => {
      const plan = args.includes('--graph') ? ONE : `title: ${'Long '.repeat(30)}\n${THIRTEEN}`;
      expect(await run(args, plan, { shell: 'ulimit -f 1; exec "$@" > out' })).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^sofa-heist: cannot write the output: EFBIG/),
      });
    },
  );

  test('is appended whole, and in order with the complaints', async () => {
    const shell = 'echo before > out; "$@" >> out 2>&1; cat out';
    expect((await run([], `${ONE}\n%%\n..\nA?\n%%\n${THIRTEEN}`, { shell })).stdout).toMatch(
      /^before\n<stdin>:1\n1 push[^]+\n<stdin>:5:2: [^]+\n13 pushes[^]+\n$/,
    );
  });
});

describe('Ctrl+C ends the command', () => {
  test('while nobody reads its output', async () => {
    const sayWhenStuck = `setInterval(() => process.stdout.writableLength > 0 && console.error('stuck'), 50).unref()`;
    const { child, waitFor } = start(['analyze', '--graph'], { nodeFlags: preload(sayWhenStuck) });
    child.stdout.pause();
    child.stdin.end(THIRTEEN);
    await waitFor('stderr', /(stuck\n){5}/);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
  });

  test('while nobody opens the named pipe that it is to read', async () => {
    const options = { files: { 'one.txt': ONE }, shell: 'mkfifo pipe; exec "$@"' };
    const { child, waitFor } = start(['one.txt', 'pipe'], options);
    await waitFor('stdout', /1 push/);
    child.kill('SIGINT');
    // A shell shows this as 130 too.
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  });
});

describe('a runtime whose vector instructions go wrong', () => {
  const goesWrongAfter = (calls) =>
    preload(`
      const { Instance } = WebAssembly;
      let calls = 0;
      WebAssembly.Instance = function (module) {
        const { f } = new Instance(module).exports;
        return { exports: { f: (a, b) => f(a, calls++ < ${calls} ? b : 0) } };
      };`);

  test.each([
    ['from the start', goesWrongAfter(0)],
    ['once the engine has loaded, as an optimiser might', goesWrongAfter(5001)],
  ])('%s gives no answer', async (_, nodeFlags) => {
    expect(await run([], THIRTEEN, { nodeFlags })).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/cannot run here: .* wrong results for WebAssembly's vector/),
    });
  });
});

test.each([
  ['PNG', '89504e470d0a1a0a0000000d49484452'],
  ['JPEG', 'ffd8ffe000104a4649460001'],
  ['WebP', '524946461a000000574542505650384c'],
])('a %s is named as a picture, even if it is cut off and has no extension', async (_, hex) => {
  expect(await run(['level'], '', { files: { level: Buffer.from(hex, 'hex') } })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^level: is a picture\. Only the page reads those/),
  });
});
