import { describe, expect, test } from 'vitest';
import { linkOf, newTab, Profile } from '../support/fake-tab.js';
import { openBoard } from '../../../web/lib/index.js';
import { isMoveList, typeMoves } from '../../../web/page/session/actions/checking.js';
import { dropFaultyText, replacePlan, typeTitle } from '../../../web/page/session/actions/editing.js';
import { redo, undo } from '../../../web/page/session/actions/history.js';
import { open } from '../../../web/page/session/actions/opening.js';
import { goTo, setMode, startAgain } from '../../../web/page/session/actions/playing.js';
import { isBinary } from '../../../web/page/session/drawing.js';
import { drawingOfText } from '../../../web/page/session/read-text.js';
import { offerIn } from '../../../web/page/session/messages/route.js';
import { shownStep } from '../../../web/page/session/shown.js';
import { BARE, ELEVEN, FOUR_KEYS, KLOTSKI, RIVER, rows, SMALL, THIRTEEN } from '../support/plans.js';

describe('tabs', () => {
  test('each keeps its own, and a new one opens on the newest in the list', async () => {
    const profile = new Profile();
    const [a, b] = [await profile.newTab(), await profile.newTab()];
    a.type(SMALL);
    b.pick(ELEVEN);
    expect([(await a.reload()).text, (await b.reload()).text]).toEqual([SMALL, ELEVEN]);
    expect((await profile.newTab()).text).toBe(SMALL);
    expect(profile.texts).toEqual([SMALL]);
  });

  test('a tab and its duplicate draw on, and both drawings are listed', async () => {
    const a = (await newTab()).type(SMALL);
    const b = await a.duplicate();
    a.edit({ title: 'Left' });
    b.edit({ title: 'Right' });
    expect(a.profile.texts).toEqual([b.text, a.text]);
  });
});

describe('a text that cannot be read', () => {
  const RAGGED = rows('BB..', 'AA.', '....');

  test('is not written over by an edit of the earlier picture', async () => {
    const tab = (await newTab()).paste(RAGGED).edit({ count: 'slides' }).act(typeTitle, 'Mine', 0);
    expect((await tab.reload()).text).toBe(RAGGED);
    expect(tab.act(dropFaultyText).text).toBe(THIRTEEN);
    expect(tab.act(undo).text).toBe(RAGGED);
  });

  test('is not listed if it is a stray line', async () => {
    const tab = (await newTab()).type(SMALL);
    for (let stray = 0; stray < 20; stray++) tab.paste(stray % 2 ? `Call back at ${stray}!` : 'cat');
    expect(tab.profile.texts).toEqual([SMALL]);
  });

  test('is listed if it has several lines', async () => {
    expect((await (await newTab()).paste(RAGGED).close().newTab()).text).toBe(RAGGED);
  });

  test('is drawn if it lacks only its sofa', async () => {
    const tab = (await newTab()).paste('BB.\n..C');
    expect(tab.answer).toBe('Keep drawing. There is no sofa yet.');
    expect(tab.edit({ count: 'slides' }).text).toBe(rows('puzzle: shop', 'count: slides', 'BB.', '..C'));
  });
});

describe('a reload keeps', () => {
  test('a game, its place and its undo', async () => {
    const tab = await (await newTab()).play('B-U', 'A-LL', 'C-R');
    await tab.act(goTo, 2).reload();
    expect([tab.moves, shownStep(tab.session), tab.session.doc.mode]).toEqual(['B-U A-L A-L C-R', 2, 'play']);
    expect(tab.act(undo).moves).toBe('B-U A-L A-L');
    expect((await tab.reload()).act(redo).moves).toBe('B-U A-L A-L C-R');
  });

  test('the place on the solver’s route', async () => {
    const tab = (await (await newTab()).solved()).act(goTo, 5);
    const { moves } = tab;
    await tab.reload();
    expect([tab.moves, shownStep(tab.session)]).toEqual([moves, 5]);
  });

  test('a cleared drawing, one undo away and in the list', async () => {
    const tab = (await newTab()).type(SMALL);
    await tab.act(replacePlan, tab.puzzle.clear(tab.plan)).edit({ title: 'Next' }).act(undo).reload();
    expect(tab.profile.texts).toContain(SMALL);
    expect(tab.act(undo).text).toBe(SMALL);
  });

  test('a title as far as it is typed, which is one undo step', async () => {
    const tab = await newTab();
    ['A', 'At', 'Att'].forEach((title, index) => tab.act(typeTitle, title, 100 * index));
    expect((await tab.reload()).plan.title).toBe('Att');
    expect(tab.act(undo).text).toBe(THIRTEEN);
  });

  test('a list that was typed into Check', async () => {
    const tab = await (await newTab()).act(typeMoves, 'B-U').reload();
    expect(tab.session.check.text).toBe('B-U');
  });

  test('a Returns line, and so does an edit', async () => {
    const tab = (await newTab()).paste(`${KLOTSKI}\nReturns: 116`).edit({ count: 'pushes' });
    await (await tab.reload()).solved();
    expect(tab.remarks).toContain('“Returns: 116” is right.');
    expect((await tab.type(`${tab.text} `).solved()).remarks).toContain('“Returns: 116” is right.');
  });
});

describe('a game', () => {
  test('is counted anew when the count changes', async () => {
    const tab = await (await newTab()).pick(BARE).play('A-RR', 'A-U');
    expect(tab.edit({ count: 'slides' }).moves).toBe('A-RR A-U');
    expect(tab.edit({ count: 'moves' }).moves).toBe('A-RRU');
    expect([tab.edit({ count: 'pushes' }).moves, shownStep(tab.session)]).toEqual(['A-R A-R A-U', 3]);
  });

  test('on an example is listed with its date, and opens in Play', async () => {
    const tab = await (await newTab()).pick(BARE).play('A-R');
    tab.pick(SMALL).pick(ELEVEN);
    const [{ init, savedAt }] = tab.profile.entries;
    expect(new Date(savedAt!).getUTCFullYear()).toBe(2027);
    expect([tab.act(open, init).text, tab.moves, tab.session.doc.mode]).toEqual([BARE, 'A-R', 'play']);
  });

  test('is one undo away from an edit made in Play', async () => {
    const tab = await (await newTab()).pick(BARE).play('A-R');
    tab.edit({ goal: 'right' }).act(setMode, 'play').act(undo);
    expect([tab.text, tab.moves]).toEqual([BARE, 'A-R']);
  });
});

test('a drawing that is typed over whole stays in the list', async () => {
  const tab = (await newTab()).type(SMALL).type('').type('A').type('A.').type(BARE);
  expect(tab.profile.texts).toEqual([BARE, SMALL]);
});

test('Back leaves a link for the drawing, and Forward finds the game that was played on it', async () => {
  const tab = (await newTab()).type(SMALL);
  const link = await linkOf(BARE);
  await (await tab.follow(link)).play('A-U');
  await tab.go(-1);
  expect([tab.text, tab.hash]).toEqual([SMALL, '']);
  await (await tab.reload()).go(1);
  expect([tab.text, tab.moves, tab.hash]).toEqual([BARE, 'A-U', link]);
  expect(tab.edit({ count: 'slides' }).hash).toBe('');
});

test('a list that starts with an illegal move leaves the solver’s route, and any other offers it', async () => {
  const tab = await (await newTab()).solved();
  const route = tab.moves;
  await tab.check('A-U B-U');
  expect(tab.moves).toBe(route);
  await tab.check('B-U A-U');
  expect(offerIn(tab.session, tab.puzzle)?.action).toBe('Show the solver’s route');
  expect(tab.act(startAgain).moves).toBe(route);
});

test.each([
  [THIRTEEN, 'B-U B-L D-U\n', true],
  [THIRTEEN, 'Q-U Q-L', true],
  [THIRTEEN, '1–2 B up, left\n3 D up', true],
  [THIRTEEN, 'AU.\nBD', false],
  [THIRTEEN, 'See you at 5', false],
  [RIVER, 'RBRRRDDLLBL\n', true],
  [FOUR_KEYS, '4 5 8 9\n', true],
  [rows('3 6 3', '6 9 6', '12 12 12'), '1 1 1 2 2 2 3 3 3', false],
  [rows('6 9 6', '3 6 3', '12 12 12'), '1 1 1 2 2 2 3 3 3', true],
  [rows('BB..', 'AA#.', '....'), 'B-R B-R', true],
  [FOUR_KEYS, '9 9 12\n6 6 6\n6 5 6', false],
])('on %j, whether %j is a move list: %s', async (plan, text, expected) => {
  const tab = (await newTab()).pick(plan);
  const read = drawingOfText(text, tab.session.doc.drawing);
  expect(isMoveList(tab.puzzle, await openBoard(plan), read)).toBe(expected);
});

test('a binary file is told from text in any language', () => {
  expect(['\x89PNG\r\n\x1a\n\0', 'PK\x03\x04', 'title: Ça 卒\r\n\tAA'].map(isBinary)).toEqual([
    true,
    true,
    false,
  ]);
});

test('checking a list leaves a game that was played by hand in the user’s list', async () => {
  const tab = await (await newTab()).play('B-U');
  const games = () =>
    tab.profile.docs.map(({ variation }) => [variation?.by, tab.puzzle.writeSteps(variation!.steps)]);
  await tab.check('X-D');
  await tab.check('B-U B-L');
  expect(games().toSorted()).toEqual([
    ['check', 'B-U B-L'],
    ['hand', 'B-U'],
  ]);
  expect(tab.act(undo).moves).toBe('B-U');
});
