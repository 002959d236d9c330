import { describe, expect, test } from 'vitest';
import { linkOf, newTab, type FakeTab } from '../support/fake-tab.js';
import { showDistances } from '../../../web/page/session/actions/hints.js';
import { chooseReading, dropFaultyText } from '../../../web/page/session/actions/editing.js';
import { amend, redo, undo } from '../../../web/page/session/actions/history.js';
import { reveal, setNoSpoilers } from '../../../web/page/session/actions/spoilers.js';
import { linkTo } from '../../../web/page/storage/link.js';
import { BARE, SMALL, THIRTEEN } from '../support/plans.js';

const challenge = async () => (await newTab(await linkOf(SMALL, { challenge: true }))).solved();

test('No spoilers outlasts a reload, the next puzzle, Undo and a new tab', async () => {
  const tab = await (await newTab()).act(setNoSpoilers, true).reload();
  expect((await tab.pick(SMALL).solved()).moves).toBe('');
  expect((await tab.act(undo).solved()).moves).toBe('');
  expect((await (await tab.profile.newTab()).solved()).moves).toBe('');
  expect(tab.act(setNoSpoilers, false).moves).not.toBe('');
});

test('No spoilers applies at once to the other tabs, and to their history', async () => {
  const tab = await newTab();
  const other = await (await tab.profile.newTab(await linkOf(BARE))).follow(await linkOf(SMALL));
  tab.act(setNoSpoilers, true);
  expect((await other.solved()).moves).toBe('');
  await (await other.reload()).go(-1);
  expect((await other.solved()).moves).toBe('');
  tab.act(setNoSpoilers, false);
  expect(other.moves).not.toBe('');
});

test('No spoilers hides the moves that a link brings', async () => {
  const tab = (await newTab()).act(setNoSpoilers, true);
  await tab.follow(await linkOf(BARE, { moves: 'A-UUU' }));
  expect(tab.moves).toBe('');
  expect(tab.act(setNoSpoilers, false).moves).toBe('A-U A-U A-U');
});

describe('a challenge', () => {
  const ROADS: Record<string, (tab: FakeTab) => FakeTab | Promise<FakeTab>> = {
    'keeping it': (tab) => tab.act(amend, { listed: true }).profile.newTab(),
    'Slides and a reload': (tab) => tab.edit({ count: 'slides' }).reload(),
    'Slides and a new tab': (tab) => tab.edit({ count: 'slides' }).profile.newTab(),
    'its entry in the list': async (tab) => (await tab.play('A-D')).pick(BARE).openEntry(0),
    'a paste of its text': (tab) => tab.paste(tab.text),
    'a stray paste that is dropped': (tab) => tab.paste('Hello there!').act(dropFaultyText),
    'typing it out again': (tab) => tab.type('').type('BBCC').type(SMALL),
    'a pack that holds it, where another plan is revealed': (tab) =>
      tab.openPack([BARE, SMALL]).level(1).act(undo).act(reveal).act(redo),
    'Undo and Redo': (tab) => tab.act(undo).act(redo),
    'a link to it as it stands': async (tab) =>
      newTab(`#${await linkTo((await tab.play('A-D')).session, tab.puzzle, 'view')}`),
  };

  test.each(Object.keys(ROADS))('stays hidden through %s', async (road) => {
    const tab = await (await ROADS[road](await challenge())).solved();
    expect(tab.answer).toMatch(/^A challenge/);
    expect(tab.act(reveal).answer).toMatch(/^\d (pushes|slides)/);
  });

  test('stays hidden as a text’s second reading', async () => {
    const tab = await newTab(await linkOf('1 2 3\n4 . 5\ngoal:\n. 1 2\n3 4 5', { challenge: true }));
    tab.paste('1 2 3\n4 0 5');
    await tab.act(chooseReading, tab.session.doc.drawing.readings![1]).solved();
    expect(tab.answer).toMatch(/^A challenge/);
  });

  test('gets no distance from Check, or from a long way round', async () => {
    const tab = await challenge();
    expect(await tab.check('C-D')).toBe('The list is legal, and after 1 push has not reached the goal.');
    expect(await tab.check('A-DU C-D B-RR A-U')).toBe(
      'The list reaches the goal in 6 pushes. There is a shorter way.',
    );
    expect(await tab.playStatus()).toBe('Solved in 6 pushes. There is a shorter way.');
  });

  test('does not show the distances that were asked for on another plan', async () => {
    const tab = (await newTab()).act(showDistances, true);
    expect((await tab.follow(await linkOf(SMALL, { challenge: true }))).session.showsDistances).toBe(false);
  });

  test('does not hide a plan that is typed over it, and comes back with its own text', async () => {
    const tab = await (await challenge()).type(BARE).solved();
    expect(tab.answer).toMatch(/^3 pushes/);
    expect(tab.paste(SMALL).answer).toMatch(/^A challenge/);
  });

  test('made of the user’s own drawing does not hide that', async () => {
    const tab = await (await newTab()).type(SMALL).follow(await linkOf(SMALL, { challenge: true }));
    expect(tab.answer).toMatch(/^A challenge/);
    expect((await tab.openEntry(0).solved()).answer).toMatch(/^4 pushes/);
  });

  test('does not hide the drawing before it', async () => {
    const tab = await (await challenge()).act(undo).solved();
    expect([tab.text, tab.answer]).toEqual([THIRTEEN, '13 pushes. No shorter way exists.']);
  });
});
