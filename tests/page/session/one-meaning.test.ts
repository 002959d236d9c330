import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entriesIn } from '../../../web/cli/input/entries.js';
import { readQuestion } from '../../../web/cli/input/question.js';
import { readPlan, solve } from '../../../web/lib/index.js';
import { folderWith, jsonLines, run } from '../../cli/command.js';
import { newTab } from '../support/fake-tab.js';

const EXAMPLES = ['plan-format', 'delivery', 'clocks'].flatMap((name) => {
  const page = readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');
  return [...page.matchAll(/```text\n(.*?)```/gs)].map(([, example]) => example);
});

test.each(EXAMPLES)('the page and the command read %j as the package does', async (text) => {
  expect((await newTab()).paste(text).plan).toEqual(readPlan(text));

  const plans = [];
  const file = join(folderWith({ 'plan.txt': text }), 'plan.txt');
  for await (const { question } of entriesIn([file], new AbortController().signal))
    plans.push(readQuestion(question));
  expect(plans).toEqual([readPlan(text)]);
});

test('the built command gives each example the route that the package does', async () => {
  const results = await Promise.all(EXAMPLES.map((text) => solve(text)));
  const { stdout } = await run(['--json'], EXAMPLES.join('%%\n'));
  expect(jsonLines(stdout).map(({ solution }) => solution)).toEqual(results.map(({ solution }) => solution));
});
