import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { inRoot, root } from '../../scripts/support/paths.js';
import { run } from './command.js';
import { runPython } from './python.js';

const pages = ['README.md', ...readdirSync(inRoot('docs')).map((name) => `docs/${name}`)];
const manual = pages
  .filter((path) => path.endsWith('.md'))
  .map((path) => readFileSync(inRoot(path), 'utf8'))
  .join('\n');
const findAll = (pattern, text = manual) => [...text.matchAll(pattern)].map((match) => match.slice(1));

const sessions = findAll(/```console\n\$ echo '(.+)' \| sofa-heist(.*)\n([^]+?)```/g);
const pythonPrograms = findAll(/```python\n([^]+?)```\n\n```text\n([^]+?)```/g);

// A JavaScript example says what it prints in a comment after each `console.log`.
const printedBy = (program) => findAll(/console\.log\(.*\); \/\/ (.+)/g, program).flat();
const scripts = findAll(/```js\n(import [^]+?)```/g)
  .flat()
  .filter((program) => printedBy(program).length > 0);

test('every session and Python program in the manual is run', () => {
  expect(sessions).toHaveLength(manual.match(/```console/g).length);
  expect(pythonPrograms).toHaveLength(manual.match(/```python/g).length);
  expect(scripts).not.toHaveLength(0);
});

test.each(sessions)('%s | sofa-heist%s', async (input, words, output) => {
  const { stdout } = await run(words.split(' ').filter(Boolean), `${input}\n`);
  expect(stdout.replace(/ +$/gm, '')).toBe(output);
});

test.each(pythonPrograms)('in Python, example %$', async (program, output) => {
  expect(await runPython(program)).toBe(output);
});

test.each(scripts.map((program) => [printedBy(program), program]))(
  'in JavaScript, the example that prints %j',
  async (lines, program) => {
    // In the root, the package can import itself by name.
    const node = promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], { cwd: root });
    expect((await node).stdout.trimEnd().split('\n')).toEqual(lines);
  },
);
