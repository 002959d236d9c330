// The samples are frozen. Each storage-N.json is all that the page of that format stored after the same few plans.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Profile, type FakeTab } from '../support/fake-tab.js';
import type { ShopPlan } from '../../../web/lib/index.js';
import { chooseReading } from '../../../web/page/session/actions/editing.js';
import { setNoSpoilers } from '../../../web/page/session/actions/spoilers.js';
import { editKeepingText } from '../../../web/page/session/actions/typing.js';
import { shownStep } from '../../../web/page/session/shown.js';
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

async function expectSavedPlans(tab: FakeTab, stored: { name?: string; text: string }[]) {
  expect(tab.list.unreadable()).toEqual([]);
  for (const [name, answer] of Object.entries(ANSWERS)) {
    await tab.openEntry(name).solved();
    expect(tab.text).toBe(stored.find((plan) => plan.name === name)!.text);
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

  test('lists every drawing, and leaves nothing behind', async () => {
    const { profile } = (await profileOf(items).newTab()).pick(SMALL);
    const texts = [
      MINE,
      'AA.\n.',
      '1 2 3\n4 0 5',
      '3 3 0\n2 2 2\n2 1 2',
      'oooBooCooBooCAABooooDDEEoooooooooooo',
    ];
    expect(profile.texts).toEqual(expect.arrayContaining(texts));
    expect([...profile.items.keys()]).toEqual(['sofa-heist:no-spoilers']);
  });

  test('opens every saved plan', async () =>
    expectSavedPlans(
      await profileOf(items).newTab(),
      Object.values(items).map((json) => JSON.parse(json as string)),
    ));
});

test('format 2’s pack, open question, doors and colours come back', async () => {
  const profile = profileOf(JSON.parse(sample('options-2')));
  const tab = await (await profile.newTab()).solved();
  const expectPack = (readings?: number) => {
    const { pack, drawing } = tab.session.doc;
    expect([pack?.index, pack?.texts.length, drawing.readings?.length]).toEqual([1, 3, readings]);
    expect([tab.plan.reading?.name, tab.warnings]).toEqual(['tiles-blank-first', []]);
  };
  expectPack(2);
  expect(tab.answer).toMatch(/^14 pushes/);

  const picture = profile.entries.at(-1)!.init;
  expect((await tab.openEntry(profile.entries.length - 2).solved()).answer).toMatch(/^3 moves/);
  expect([picture.hidden, picture.colours?.A]).toEqual(['route', expect.stringMatching(/^#/)]);
});

test('a game of format 2, whose plan names no game, outlasts a change of count and keeps its text', async () => {
  const tab = await profileOf(JSON.parse(sample('storage-2'))).newTab();
  const { text } = await tab.openEntry('Rush Hour').play('C-U');
  tab.act(editKeepingText, { ...(tab.plan as ShopPlan), count: 'pushes' });
  expect([tab.text, tab.moves]).toEqual([`count: pushes\n${text}`, 'C-U']);
});

test('format 2’s file of saved plans loads, games and all', async () => {
  const tab = await new Profile().newTab();
  loadBackup(tab.list, sample('backup-2'));
  await expectSavedPlans(tab, JSON.parse(sample('backup-2')).plans);
  expect(tab.openEntry('Game').moves).toBe('B-L');
});

describe.each(['storage', 'backup'])('format 3’s %s', (kind) => {
  async function opened() {
    const { local, database } = JSON.parse(sample('storage-3'));
    const profile = profileOf(kind === 'storage' ? local : {});
    if (kind === 'storage') for (const key in database) profile.database.set(key, database[key]);
    const tab = await profile.newTab();
    if (kind === 'backup') loadBackup(tab.list, sample('backup-3'));
    return tab.act(setNoSpoilers, false);
  }

  test('opens every plan, and first the one that the database did not yet have', async () => {
    const tab = await opened();
    expect([tab.profile.texts.length, tab.profile.texts[0]]).toEqual([13, 'title: Mine\n.B.\n.A.']);
    await expectSavedPlans(tab, JSON.parse(sample('backup-3')).plans);
  });

  test('opens games, findings, a link, a challenge and a pack as they were left', async () => {
    const tab = await opened();
    const game = () => [tab.moves, shownStep(tab.session)];
    await tab.openEntry('Game').solved();
    expect([...game(), tab.session.doc.colours]).toEqual(['G-D H-D', 1, { A: '#e0494c' }]);
    expect(tab.remarks).toContain('“Returns: 81” counts moves, so it is not compared.');
    expect(tab.openEntry('Searched').answer).toBe('4 pushes so far. At least 2 are needed.');
    expect(tab.openEntry('Link') && game()).toEqual(['A-U A-U', 1]);
    expect([tab.openEntry('Challenge').answer, tab.moves]).toEqual([
      expect.stringMatching(/^A challenge/),
      'B-R',
    ]);
    expect([tab.openEntry('Homework').moves, tab.level(0).text]).toEqual([
      'A-U',
      'title: Level 1\n.B\n..\nAA',
    ]);
  });
});

test('format 3’s traced picture opens with its image, its place, its doubts and its colours', async () => {
  const { database } = JSON.parse(sample('tracing-3'));
  const profile = new Profile();
  for (const key in database) profile.database.set(key, database[key]);
  const [image, work] = Object.values<string>(database);
  const { text, colours, tracing } = JSON.parse(work);
  const tab = await (await profile.newTab()).solved();
  expect(tab.session.doc).toMatchObject({
    drawing: { text },
    colours,
    tracing,
    mode: 'edit',
    hidden: 'route',
  });
  expect(tab.list.records.values.get(tab.session.doc.tracing!.key)).toBe(image);
  expect([tab.answer, tab.list.unreadable()]).toEqual(['19 pushes. No shorter way exists.', []]);
});

test('format 1’s single values open', async () => {
  const values = {
    drawing: 'unfinished-drawing-1',
    'earlier-drawings': 'earlier-drawings-1',
    'plan:1': 'my-plan-1',
  };
  const items = Object.entries(values).map(([key, name]) => [`sofa-heist:${key}`, sample(name)]);
  const tab = await profileOf(Object.fromEntries(items)).newTab();
  expect(tab.answer).toMatch(/^Keep drawing/);
  expect((await tab.openEntry('Kept long ago').solved()).answer).toMatch(/^3 slides/);
  expect(tab.profile.texts).toContain('title: Set aside long ago\n..\nAA');
});

test.each([
  ['BAAC\nBAAC\nDEEF\nDGHF\nI..J', { goal: 'top', count: 'pushes' }],
  ['...B..\nC..B..\nCAAB..\n..DDEE\n......\n......', { goal: 'top', count: 'pushes', horizontal: [] }],
  ['oooBooCooBooCAABooooDDEEoooooooooooo', { goal: 'right', count: 'slides' }],
  ['1 0 2\n3 4 5', { goal: [[...'123'], [...'45.']] }],
  ['2 1 3\n4 5 0', { goal: [[...'123'], [...'45.']] }],
])('format 1’s text %j means what it did, whatever today’s default', async (text, rules) => {
  const tab = await profileOf({ 'sofa-heist:drawing': JSON.stringify({ version: 1, text }) }).newTab();
  expect([tab.text, tab.plan]).toMatchObject([text, rules]);
});

test('100 cards of format 2 become 90 drawings and one pack, whose levels mean what they did', async () => {
  const tab = await profileOf(JSON.parse(sample('hundred-cards-2'))).newTab();
  expect([tab.profile.entries.length, tab.session.doc.pack?.index]).toEqual([91, 9]);
  for (let index = 0; index < 10; index++) expect(tab.level(index).moves).toBe('A-U');
  // These were never opened, so only their texts were stored.
  const answers = [
    '81 moves',
    '3 slides',
    '3 slides',
    '3 slides',
    '1 push',
    '1 push',
    'Choose one',
    '1 push',
  ];
  for (const [index, answer] of [...answers, '4 presses', '13 minutes', '4 pushes'].entries())
    expect((await tab.level(10 + index).solved()).answer, tab.text).toMatch(`${answer}.`);
  // That one is ambiguous today, and what it meant is the first choice.
  tab.level(16).act(chooseReading, tab.session.doc.drawing.readings[0]);
  expect((await tab.solved()).answer).toMatch('14 pushes.');
});

test('an earlier format stays where it is for as long as it cannot be moved', async () => {
  const profile = profileOf({ 'sofa-heist:drawing': sample('drawing-1') });
  Object.assign(profile, { isLocalFull: true, isDatabaseFull: true });
  expect((await profile.newTab()).plan.title).toBe('Saved long ago');
  expect(profile.items.get('sofa-heist:drawing')).toBe(sample('drawing-1'));
});

test('two tabs that migrate at once make one list', async () => {
  const [once, twice] = [1, 2].map(() => profileOf(JSON.parse(sample('storage-2'))));
  await Promise.all([once.newTab(), twice.newTab(), twice.newTab()]);
  expect(twice.texts.toSorted()).toEqual(once.texts.toSorted());
});

const DAMAGED = [
  '{"version":1,"text":"AA',
  '{"version":1,"text":"","draft":{"kind":"shop","grid":7}}',
  '{"version":4,"text":"SE","plan":{"kind":"delivery","grid":[["S","E"]]}}',
  '{"version":2,"text":"SE","plan":{"kind":"delivery","grid":[["S","E"]]},"line":{"by":"hand","steps":[7]}}',
];

test.each(DAMAGED)('what cannot be read is kept: %s', async (stored) => {
  const profile = profileOf({ 'sofa-heist:latest': stored });
  profile.database.set('work:1', stored);
  const tab = await profile.newTab();
  expect([tab.text, tab.list.unreadable()]).toEqual([THIRTEEN, [stored]]);
  await tab.type(SMALL).list.records.change([]);
  expect([profile.items.get('sofa-heist:latest'), profile.database.get('work:1')]).toEqual([stored, stored]);
});
