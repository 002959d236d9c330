import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from '../../scripts/support/paths.js';
import { run } from './command.js';

const manual = readFileSync(inRoot('docs/command-line.md'), 'utf8');
const examples = [...manual.matchAll(/```console\n\$ echo '(.+)' \| sofa-heist(.*)\n([^]+?)```/g)];

test('every session in the manual is run', () => {
  expect(examples).toHaveLength(manual.match(/```console/g).length);
});

test.each(examples.map((match) => match.slice(1)))('%s | sofa-heist%s', async (input, words, output) => {
  const { stdout } = await run(words.split(' ').filter(Boolean), `${input}\n`);
  expect(stdout.replace(/ +$/gm, '')).toBe(output);
});
