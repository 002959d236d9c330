// What must hold after any command.
import { expect } from 'vitest';
import { answerTo, type FakeTab } from '../../support/fake-tab.js';
import { openBoard, readPlan } from '../../../../web/lib/index.js';
import { idlePieces } from '../../../../web/page/puzzles/shop/describe.js';
import { puzzleKeyOf } from '../../../../web/page/session/drawing.js';
import { doneSteps, hiddenIn, shownRoute } from '../../../../web/page/session/shown.js';
import { WITH_NOTES, isSecret, hasFault, type Model } from './model.js';
import { distanceOf, bestTotal } from './true-costs.js';

export async function expectTrueSentences(tab: FakeTab, model: Model) {
  if (hasFault(tab)) return expect(tab.answer).toMatch(/^(Check the text|Keep drawing|Which puzzle)/);
  const truth = await answerTo(tab.plan);
  const said = /^(\d+) \w+\.|^Impossible/.exec(tab.answer);
  if (said) expect(said[1] && Number(said[1]), tab.answer).toBe(truth.cost);

  const [, from, to] = /took it from (.+) to (.+)\./.exec(tab.remarks.join(' ')) ?? [];
  const before = model.editedFrom.get(tab);
  if (from && before)
    expect([from, to]).toEqual([await answerTo(before), truth].map(({ cost }) => String(cost ?? 'no route')));

  const [, most, least] = /^(\d+) \w+ so far. At least (\d+)/.exec(tab.answer) ?? [];
  if (most)
    expect([Number(least) <= truth.cost!, truth.cost! <= Number(most)], tab.answer).toEqual([true, true]);
  if (
    tab.text.includes('Returns: 3') &&
    JSON.stringify(tab.plan.grid) === JSON.stringify(readPlan(WITH_NOTES).grid)
  )
    expect(tab.remarks.join(), 'a correct Returns line').not.toContain('is wrong');

  const route = shownRoute(tab.session);
  if (route)
    expect((await openBoard(tab.plan)).check(route.steps).board.solved, 'the route is this plan’s').toBe(
      true,
    );
  if (route && tab.plan.kind === 'shop') {
    for (const label of idlePieces(tab.plan, route.steps as never))
      expect(tab.moves).not.toContain(`${label}-`);
  }

  const [playStatus, done] = [await tab.playStatus(), doneSteps(tab.session)];
  const toGo = /^(\d+) \w+ to go/.exec(playStatus);
  if (toGo) expect(Number(toGo[1]), playStatus).toBe(await distanceOf((await tab.replay()).board));
  if (playStatus.includes('cannot be reached'))
    expect(await distanceOf((await tab.replay()).board), playStatus).toBe(Infinity);
  if (!playStatus.includes('That')) return;
  expect(tab.session.doc.variation?.by, 'only the user’s moves are judged').toMatch(/hand|check/);
  const earlier = tab.session.doc.beforeMove ?? done.slice(0, -1);
  const lost = (await bestTotal(tab.plan, done)) > (await bestTotal(tab.plan, earlier));
  expect(/lost ground|dead end/.test(playStatus), playStatus).toBe(lost);
}

export async function expectNoSpoiler(tab: FakeTab, model: Model) {
  const isOwnLine = tab.session.doc.variation !== undefined && tab.session.doc.variation.by !== 'link';
  const isHidden = isSecret(tab.plan) && !model.hasAskedForSecret && !hasFault(tab);
  if ((isHidden || model.wantsNoSpoilers) && !isOwnLine) expect(tab.moves, 'the route is hidden').toBe('');
  if (!isHidden) return;
  expect([tab.answer, ...tab.remarks, tab.checkResult].join(' ')).not.toMatch(
    /No shorter way|Impossible|so far|That edit|to go|would do/,
  );
  expect(await tab.playStatus()).not.toMatch(/to go|takes \d|cannot|That/);
}

/** A reload keeps only what took long, which in this model is every route short of a proof. */
export function expectNoRouteLost(tab: FakeTab, model: Model, name: string) {
  const { doc, past, future } = tab.session;
  const reachable = [doc, ...past, ...future].map(({ drawing }) => puzzleKeyOf(drawing));
  const isOtherHistory = ['back', 'forward', 'reload'].includes(name);
  const earlier = [...(model.shortest.get(tab) ?? [])].filter(([key]) => reachable.includes(key));
  const key = puzzleKeyOf(doc.drawing)!;
  const shortest = new Map(
    earlier.filter(([other]) => !isOtherHistory || (name === 'reload' && other === key)),
  );
  model.shortest.set(tab, shortest);
  if (hiddenIn(tab.session) === 'answer') return;
  const cost = Number(/^(\d+) /.exec(tab.answer)?.[1] ?? Infinity);
  if (tab.answer.includes('No shorter') || tab.answer.includes('already')) return shortest.delete(key);
  expect(cost, 'the best route stays').toBeLessThanOrEqual(shortest.get(key) ?? Infinity);
  if (cost < Infinity) shortest.set(key, cost);
}
