import { expect, test } from 'vitest';
import { answerTo, newTab } from '../support/fake-tab.js';
import { openBoard, type Plan, solve, writePlan } from '../../../web/lib/index.js';
import { askForHint, assessmentProgressed } from '../../../web/page/session/actions/hints.js';
import { assess, searchForHint } from '../../../web/page/session/assess.js';
import { Distances } from '../../../web/page/session/distances.js';
import type { Budget } from '../../../web/page/session/session.js';
import { needsHintSearch } from '../../../web/page/session/shown.js';
import { KLOTSKI } from '../support/plans.js';

/** The hint before and after its own search, where any search with less than `neededMs` finds nothing. */
async function hintsOn(text: string, neededMs: number) {
  const tab = (await newTab()).pick(text);
  const run = async (plan: Plan, { timeLimitMs }: Budget) => ({
    result: await (timeLimitMs < neededMs ? solve(plan, { signal: AbortSignal.abort() }) : answerTo(plan)),
  });
  const context = {
    start: await openBoard(tab.plan),
    distances: new Distances(
      { run, stop() {}, drop() {}, close() {} },
      () => undefined,
      (board) => writePlan(board.plan),
    ),
    signal: new AbortController().signal,
  };
  const perform = (task: typeof assess) =>
    task(context, tab.session, (news) => tab.act(assessmentProgressed, tab.session, news));

  await perform(assess);
  expect(needsHintSearch(tab.session)).toBe(false);
  const before = tab.act(askForHint).hint;
  if (needsHintSearch(tab.session)) await perform(searchForHint);
  return [before, tab.hint];
}

test('Hint searches for longer where the automatic search found no route', async () => {
  expect(await hintsOn(KLOTSKI, 10_000)).toEqual([
    'Searching for up to a minute…',
    expect.stringMatching(/^Move \w\.$/),
  ]);
});

test('Hint tells a search that gave up from a proof that there is no way', async () => {
  expect((await hintsOn(KLOTSKI, Infinity))[1]).toBe('The search ended without finding a way.');
  expect((await hintsOn('BB\nAA', 0))[0]).toBe('No move leads to the goal.');
});
