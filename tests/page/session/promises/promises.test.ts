// The page's five promises, after every action of random sequences in two tabs.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextTask } from '../../support/fake-tab.js';
import { redo, undo } from '../../../../web/page/session/actions/history.js';
import { doneSteps, shownStep } from '../../../../web/page/session/shown.js';
import { expectTrueSentences, expectNoSpoiler, expectNoRouteLost } from './checks.js';
import { COMMANDS, letTimePass } from './commands.js';
import { JUNK, madeIn, Model } from './model.js';

async function perform(model: Model, name: string, which: number, choice: number) {
  const { effect, run } = COMMANDS[name];
  const before = model.tabs[which].session;
  const was = madeIn(before.doc);
  // It is not, if the user has since changed it in the other tab.
  const wasListed = model.profile.docs.map(madeIn).includes(was);
  await run(model.tabs[which], choice, model);
  const tab = model.tabs[which];
  const { doc } = tab.session;
  const now = madeIn(doc);

  if (effect === 'keeps') expect(now, 'the work stays').toBe(was);
  if (before.doc.drawing.fault?.in === 'text' && effect === 'makes' && name !== 'type')
    expect(now, 'the text stays').toBe(was);
  if (effect === 'makes' && now !== was && !doc.drawing.fault) model.made.add(now);
  if (now !== was && effect === 'replaces' && model.made.has(was) && wasListed) model.owed.add(was);
  if (now !== was && effect !== 'replaces') {
    model.owed.delete(was);
    // The user has taken back all that they did to an example, and their next change takes its place.
    if (!doc.listed) model.made.delete(was);
    expect(
      [undo, redo].map((way) => madeIn(way(tab.session).doc)),
      'one undo away',
    ).toContain(was);
  }
  const listed = model.profile.docs.map(madeIn);
  if (effect === 'makes' && now !== was && !doc.drawing.fault)
    expect(listed, 'listed at once').toContain(now);
  if (name === 'paste' && model.made.has(now)) expect(listed, 'a pasted plan is listed').toContain(now);
  expect(listed, 'all that was replaced is listed').toEqual(expect.arrayContaining([...model.owed]));
  expect(model.profile.texts, 'junk is not listed').not.toContain(JUNK);

  if (tab.session.past !== before.past) model.editedFrom.delete(tab);
  if (effect === 'makes' && tab.session.past !== before.past)
    model.editedFrom.set(tab, before.doc.drawing.plan);

  const hintIsOnShow = tab.session.assessment.hint > 0 && Boolean(tab.session.assessment.best);
  const held = () => [
    hintIsOnShow && tab.hint,
    shownStep(tab.session) > 0 && tab.moves,
    doneSteps(tab.session),
  ];
  const underTheirHands = held();
  if (choice % 5 > 0) await letTimePass(tab, choice >> 3);
  await expectTrueSentences(tab, model);
  for (const each of model.tabs) await expectNoSpoiler(each, model);
  expectNoRouteLost(tab, model, name);
  if (choice % 3 === 0) await nextTask();
  expect(held(), 'nothing moves by itself').toEqual(underTheirHands);
}

test('nothing is lost, false, misdirected, given away or moved', async () => {
  const action = fc.tuple(
    fc.constantFrom(
      ...Object.keys(COMMANDS),
      'move',
      'move',
      'move',
      'draw',
      'undo',
      'count',
      'step',
      'level',
    ),
    fc.constantFrom(0, 0, 1),
    fc.nat(255),
  );
  const property = fc.asyncProperty(fc.array(action, { maxLength: 40, size: 'max' }), async (actions) => {
    const model = new Model();
    model.tabs = [await model.profile.newTab(), await model.profile.newTab()];
    for (const [name, which, choice] of actions) await perform(model, name, which, choice);
  });
  await fc.assert(property, {
    seed: 353,
    numRuns: 100 * Number(process.env.SOFA_HEIST_CASES ?? 1),
  });
}, 3_600_000);
