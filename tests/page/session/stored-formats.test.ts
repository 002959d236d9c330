// The samples are frozen. Each storage-N.json is all that the page of that format stored after the same few plans.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Profile } from '../support/visitor.js';
import { open } from '../../../web/page/session/actions/opening.js';
import { loadBackup } from '../../../web/page/storage/backup.js';
import { SMALL, THIRTEEN } from '../support/plans.js';

const sample = (name: string) => readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');

function profileOf(items: Record<string, string>) {
  const profile = new Profile();
  for (const [key, value] of Object.entries(items)) profile.items.set(key, value);
  return profile;
}

const ANSWERS = {
  Contest: /^4 pushes\. .* “Returns: 4” is right\./,
  'Rush Hour': /^3 slides\./,
  River: /^13 minutes\./,
  Clocks: /^4 presses\./,
  'No sofa': /^Keep drawing\. There is no sofa yet/,
  Example: /^14 pushes\./,
  Ragged: /^Check the text\. Line 2/,
};

async function expectSavedPlans(profile: Profile) {
  const tab = await profile.newTab();
  const { plans, unreadable } = profile.myPlans.list();
  expect(unreadable).toEqual([]);
  for (const [name, answer] of Object.entries(ANSWERS)) {
    const { opening, stored } = plans.find((plan) => plan.name === name)!;
    await tab.act(open, opening).solved();
    expect(tab.text).toBe(JSON.parse(stored).text);
    expect([tab.answer, ...tab.remarks].join(' ')).toMatch(answer);
  }
}

describe.each([1, 2])('format %i', (format) => {
  const items = JSON.parse(sample(`storage-${format}`));
  const MINE = 'title: Mine\n.B.\n.A.';

  test('opens on the last drawing, without spoilers, in every tab and after a reload', async () => {
    const profile = profileOf(items);
    for (const tab of [await profile.newTab(), await (await profile.newTab()).reload()]) {
      expect([tab.text, tab.session.noSpoilers, tab.warnings]).toEqual([MINE, true, []]);
    }
  });

  test('keeps every drawing on a card', async () => {
    const { profile } = (await profileOf(items).newTab()).pick(SMALL);
    const texts = [
      MINE,
      'AA.\n.',
      '1 2 3\n4 0 5',
      '3 3 0\n2 2 2\n2 1 2',
      'oooBooCooBooCAABooooDDEEoooooooooooo',
    ];
    expect(profile.cardTexts).toEqual(expect.arrayContaining(format === 1 ? texts : texts.toSpliced(1, 1)));
  });

  test('opens every saved plan', () => expectSavedPlans(profileOf(items)));
});

test('format 2’s pack, open question, doors and colours come back', async () => {
  const profile = profileOf(JSON.parse(sample('options-2')));
  const tab = await (await profile.newTab()).solved();
  const expectPack = (readings?: number) => {
    const { pack, drawing } = tab.session.work;
    expect([pack?.index, pack?.texts.length, drawing.readings?.length]).toEqual([1, 3, readings]);
    expect([tab.plan.reading?.name, tab.warnings]).toEqual(['tiles-blank-first', []]);
  };
  expectPack(2);
  expect(tab.answer).toMatch(/^14 pushes/);
  tab.act(open, profile.myPlans.list().plans[0].opening);
  expectPack();

  const [, doors, picture] = profile.cards.map(({ opening }) => opening);
  expect((await tab.act(open, doors).solved()).answer).toMatch(/^3 moves/);
  expect([picture.hidden, picture.colours?.A]).toEqual(['route', expect.stringMatching(/^#/)]);
});

test('a file of saved plans loads, games and all', async () => {
  const profile = new Profile();
  loadBackup(profile.myPlans, sample('backup-2'));
  await expectSavedPlans(profile);
  const game = profile.myPlans.list().plans.find(({ name }) => name === 'Game')!;
  expect((await profile.newTab()).act(open, game.opening).moves).toBe('B-L');
});

test('format 1’s drawing stays where it is for as long as it cannot be moved', async () => {
  const profile = profileOf({ 'sofa-heist:drawing': sample('drawing-1') });
  profile.isFull = true;
  expect((await profile.newTab()).plan.title).toBe('Saved long ago');
  expect(profile.local.read('drawing')).toBe(sample('drawing-1'));
});

test.each([
  ['drawing', '{"version":1,"text":"AA'],
  ['drawing', '{"version":1,"text":"","draft":{"kind":"shop","grid":7}}'],
  ['latest', '{"version":3,"text":"AA"}'],
  ['latest', '{"version":2,"text":"SE","plan":{"kind":"delivery","grid":[["S","E"]]},"line":{"steps":[7]}}'],
])('a %s that cannot be read gets a message, and is kept: %s', async (name, stored) => {
  const tab = await profileOf({ [`sofa-heist:${name}`]: stored }).newTab();
  expect([tab.text, tab.warnings]).toEqual([THIRTEEN, [expect.stringContaining('could not be read')]]);
  expect([...tab.type(SMALL).profile.items.values()]).toContain(stored);
});
