import { describe, expect, test } from 'vitest';
import { answerTo, linkOf, newTab, type FakeTab } from '../support/fake-tab.js';
import type { Count, ShopPlan } from '../../../web/lib/index.js';
import { redo, undo } from '../../../web/page/session/actions/history.js';
import { goTo, stepBy } from '../../../web/page/session/actions/playing.js';
import { editKeepingText } from '../../../web/page/session/actions/typing.js';
import { shownStep } from '../../../web/page/session/shown.js';
import { linkTo } from '../../../web/page/storage/link.js';
import { BARE, KLOTSKI, rows, SMALL, THIRTEEN } from '../support/plans.js';

const countIn = (tab: FakeTab, count: Count) =>
  tab.act(editKeepingText, { ...(tab.plan as ShopPlan), count });
const position = async (tab: FakeTab) => ((await tab.replay()).board.plan as ShopPlan).grid;

describe('a change of count', () => {
  test.each(['by hand', 'from a link'])('in the middle of a game %s keeps the later moves', async (how) => {
    const route = (await answerTo((await newTab()).pick(KLOTSKI).plan)).solution!.split(' ').slice(0, 12);
    const tab =
      how === 'by hand'
        ? await (await newTab()).pick(KLOTSKI).play(...route)
        : await newTab(await linkOf(KLOTSKI, { moves: route.join(' '), step: 12 }));
    const end = await position(tab);
    const middle = await position(tab.act(goTo, 5));

    expect(await position(countIn(tab, 'slides'))).toEqual(middle);
    const linked = await newTab(`#${await linkTo(tab.session, tab.puzzle, 'view')}`);
    expect([linked.warnings, await position(linked)]).toEqual([[], middle]);
    expect([countIn(tab, 'moves').moves, shownStep(tab.session)]).toEqual([route.join(' '), 5]);
    expect(await position(countIn(tab, 'pushes').act(goTo, Infinity))).toEqual(end);
  });

  test('parts a move at the place on show, for as long as the board is there', async () => {
    const tab = (await (await newTab()).pick(BARE).play('A-RRU')).act(goTo, 1);
    expect([countIn(tab, 'moves').moves, shownStep(tab.session)]).toEqual(['A-R A-RU', 1]);
    expect(tab.act(stepBy, 1).moves).toBe('A-RRU');
  });

  test.each([
    rows('Corner shop', '{"BBCC", "AA..", "...."}', 'Ask Sam about the piano'),
    rows('count: moves', SMALL, 'Ask Sam about the piano'),
    rows('From the blue box', 'BAAC', 'BAAC', 'DEEF', 'DGHF', 'I..J', 'Ask Sam about the piano'),
    rows('1 2 3', '4 0 5', 'Ask Sam about the piano'),
  ])('keeps the notes in %j', async (text) => {
    const tab = (await newTab()).paste(text);
    const { goal, title } = tab.plan as ShopPlan;
    for (const count of ['slides', 'pushes'] as const) {
      expect(countIn(tab, count).text.replace(/^count: .*\n|\ncount: .*$/, '')).toBe(
        text.replace(/^count: .*\n/, ''),
      );
      expect(tab.plan).toMatchObject({ count, goal, ...(title && { title }) });
    }
  });

  test('does not call a correct Returns line wrong', async () => {
    const tab = countIn((await newTab()).paste(`${THIRTEEN}\nReturns: 13`), 'moves');
    const notCompared = '“Returns: 13” counts pushes, so it is not compared.';
    expect((await tab.solved()).remarks).toEqual([notCompared]);
    expect((await tab.type(`${tab.text} `).solved()).remarks).toEqual([notCompared]);
    expect((await countIn(tab, 'pushes').solved()).remarks).toEqual(['“Returns: 13” is right.']);
    expect(tab.type(tab.text.replace('13', '12')).remarks).toEqual([
      '“Returns: 12” is wrong: it should be 13.',
    ]);
  });
});

describe('what a long search has found', () => {
  const [LONG, SHORTER] = ['A-R A-R A-R A-U A-U A-U', 'A-R A-U A-U A-U'];
  const searched = async () => {
    const tab = await (await newTab()).pick(BARE).stopped(LONG, 1);
    return tab.keepSearching().stopped(SHORTER, 2);
  };

  test('outlasts an edit and Undo, and a change of count and back', async () => {
    const tab = await searched();
    await tab.edit({ goal: 'right' }).act(undo).stopped(LONG, 1);
    expect([tab.answer, tab.moves]).toEqual([expect.stringMatching(/^4 pushes so far. At least 2/), SHORTER]);
    expect(await tab.playStatus()).toMatch(/^2 to 4 pushes to go/);
    countIn(countIn(tab, 'slides'), 'pushes');
    expect([tab.answer, tab.moves]).toEqual(['4 pushes so far. At least 2 are needed.', SHORTER]);
  });

  test('is known to the moves that were made before it, too', async () => {
    const tab = await (await (await newTab()).pick(BARE).stopped(LONG, 1)).play('A-R');
    await tab.keepSearching().stopped(SHORTER, 2);
    expect([tab.act(undo).moves, tab.act(redo).answer]).toEqual([
      SHORTER,
      expect.stringMatching(/^4 pushes/),
    ]);
  });

  test('is proven when a later search’s bound meets it', async () => {
    const tab = await (await newTab()).pick(BARE).stopped('A-U A-U A-U', 1);
    await tab.edit({ goal: 'right' }).act(undo).stopped(LONG, 3);
    expect(tab.answer).toBe('3 pushes. No shorter way exists.');
  });
});

test('stepping through the solver’s route, or a link’s, gets no verdict', async () => {
  const solved = await (await newTab()).solved();
  expect(await solved.act(goTo, 3).playStatus()).toBe('10 pushes to go. 3 made so far.');
  const linked = await newTab(await linkOf(BARE, { moves: 'A-U A-U', step: 1 }));
  expect(await linked.playStatus()).toBe('2 pushes to go. 1 made so far.');
});
