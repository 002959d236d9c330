import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { inRoot } from '../../scripts/support/paths.js';

export const THIRTEEN = '......\n.BBB.X\n.B.B.X\nDDCC.Y\n..AAAY';
export const ONE = '..\nAA';
export const IMPOSSIBLE = 'BB\nAA';

/** Rush Hour: the car in the way slides up, then A slides out. */
export const TWO_SLIDES = 'oooooo' + 'ooooBo' + 'AAooBo' + 'oooooo' + 'oooooo' + 'oooooo';

/** A shuffled 35-puzzle of the right parity: no search proves its optimum in a lifetime. */
export const ENDLESS = [
  '35 34 33 32 31 30',
  '29 28 27 26 25 24',
  '23 22 21 20 19 18',
  '17 16 15 14 13 12',
  '11 10  9  8  7  6',
  ' 5  4  3  1  2  .',
].join('\n');

export const MAIN = inRoot('dist/cli/main.js');

/** Node's flags for running this module ahead of the command. */
export const preload = (source) => ['--import', `data:text/javascript,${encodeURIComponent(source)}`];

const PRETEND_TERMINAL = preload('process.stdout.isTTY = process.stderr.isTTY = true');

/** A folder that holds these files, and goes when the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'sofa-heist-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Starts the built command, and leaves its standard input open. In a `shell` script, the command is `"$@"`. */
export function start(
  args,
  { files = {}, env = {}, terminal = false, nodeFlags = [], main = MAIN, shell } = {},
) {
  const flags = [...nodeFlags, ...(terminal ? PRETEND_TERMINAL : [])];
  const command = [process.execPath, ...flags, main, ...args];
  const [program, ...words] = shell ? ['/bin/sh', '-c', shell, 'sh', ...command] : command;
  const child = spawn(program, words, { cwd: folderWith(files), env });
  onTestFinished(() => void child.kill());
  // The command may end without reading all that it is given.
  child.stdin.on('error', () => {});

  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));

  async function waitFor(name, pattern) {
    while (!pattern.test(output[name])) {
      const ending = await Promise.race([once(child[name], 'data').then(() => undefined), ended]);
      if (ending) throw new Error(`It ended without printing ${pattern}: ${JSON.stringify(ending)}`);
    }
    return output[name].match(pattern);
  }
  return { child, ended, waitFor };
}

export function run(args, input = '', options = {}) {
  const { child, ended } = start(args, options);
  child.stdin.end(input);
  return ended;
}

export const jsonLines = (stdout) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
