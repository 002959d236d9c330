import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPlan, solve } from '../../../web/lib/index.js';

const ROOT = new URL('../../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const PAGES = ['plan-format', 'delivery', 'clocks'].map((name) => [name, read(`docs/${name}.md`)]);

test.each(PAGES)('the examples in %s cost what they say', async (_, page) => {
  const examples = [...page.matchAll(/```text\n(.*?)```/gs)].map(([, example]) => example);
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    expect(await solve(example), example).toMatchObject({
      status: 'optimal',
      cost: readPlan(example).reading.expected,
    });
  }
});

test('every error code of the readers is in the manual', () => {
  const sources = ['text', 'model', 'games', 'checks'].flatMap((folder) =>
    readdirSync(new URL(`web/lib/${folder}`, ROOT), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => read(`web/lib/${folder}/${file}`)),
  );
  const codes = [
    ...sources.join().matchAll(/(?:PlanError\(|errorAt\((?:[^'()]|\([^']*?\))*|code: )\s*'([a-z-]+)'/g),
  ].map(([, code]) => code);
  expect(codes).toContain('split-piece');
  expect(codes.filter((code) => !PAGES.some(([, page]) => page.includes(`\`${code}\``)))).toEqual([]);
});
