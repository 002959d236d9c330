import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from '../../scripts/support/paths.js';
import { run } from './command.js';
import { runPython } from './python.js';

const manual = readFileSync(inRoot('docs/command-line.md'), 'utf8');
const examples = [...manual.matchAll(/```console\n\$ echo '(.+)' \| sofa-heist(.*)\n([^]+?)```/g)];
const programs = [...manual.matchAll(/### (.+)\n[^]+?```python\n([^]+?)```\n\n```text\n([^]+?)```/g)];

test('every session and program in the manual is run', () => {
  expect(examples).toHaveLength(manual.match(/```console/g).length);
  expect(programs).toHaveLength(manual.match(/```python/g).length);
});

test.each(examples.map((match) => match.slice(1)))('%s | sofa-heist%s', async (input, words, output) => {
  const { stdout } = await run(words.split(' ').filter(Boolean), `${input}\n`);
  expect(stdout.replace(/ +$/gm, '')).toBe(output);
});

test.each(programs.map((match) => match.slice(1)))('in Python: %s', async (_, program, output) => {
  expect(await runPython(program)).toBe(output);
});
