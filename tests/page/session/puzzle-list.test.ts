import { describe, expect, test } from 'vitest';
import { nextTask, linkOf, newTab, Profile, type FakeTab } from '../support/fake-tab.js';
import { amend, undo } from '../../../web/page/session/actions/history.js';
import { goTo } from '../../../web/page/session/actions/playing.js';
import { shownStep } from '../../../web/page/session/shown.js';
import { loadBackup, writeBackup } from '../../../web/page/storage/backup.js';
import { BARE, RIVER, rows, SMALL } from '../support/plans.js';

const titled = (title: string | number, text = SMALL) => `title: ${title}\n${text}`;
const levels = (count: number) => Array.from({ length: count }, (_, index) => titled(index + 1, BARE));
const contents = ({ entries }: Profile) => entries.map(({ name, init }) => [name, init.drawing.text]);
const sizeOf = (items: Map<string, string>) => [...items.values()].join('').length;

async function withAttic() {
  const tab = (await newTab()).paste(SMALL);
  await tab.list.rename(tab.entry(0), 'Attic');
  return tab;
}

describe('an entry', () => {
  test('never makes way for newer ones', async () => {
    const tab = await newTab();
    for (let number = 0; number < 150; number++) tab.paste(titled(number));
    const { texts } = tab.profile;
    expect([texts.length, texts[0], texts.at(-1)]).toEqual([150, titled(149), titled(0)]);
  });

  test('follows its edits under its name, also when it is opened again and through Undo', async () => {
    const tab = (await withAttic()).edit({ title: 'Once' }).pick(BARE);
    (await tab.reload()).openEntry('Attic').edit({ title: 'Twice' });
    expect(contents(tab.profile)).toEqual([['Attic', titled('Twice')]]);
    tab.act(undo).act(undo).act(undo).edit({ title: 'Thrice' });
    expect(contents(tab.profile)).toEqual([['Attic', titled('Thrice')]]);
  });

  test('stands for all exact copies, which are deleted and brought back with it', async () => {
    const tab = (await newTab()).paste(SMALL).paste(BARE).paste(SMALL);
    const bringBack = tab.list.delete(tab.entry(0));
    expect(tab.profile.texts).toEqual([BARE]);
    await bringBack();
    expect(tab.profile.texts).toEqual([SMALL, BARE]);
  });

  test('that is deleted while on show comes back only with a change', async () => {
    const tab = await (await withAttic()).solved();
    tab.list.delete(tab.entry(0));
    expect((await tab.act(goTo, 2).reload()).profile.texts).toEqual([]);
    expect(tab.edit({ title: 'Again' }).profile.texts).toEqual([titled('Again')]);
  });

  test('keeps the step at which a link was saved', async () => {
    const tab = await newTab(await linkOf(BARE, { moves: 'A-U A-U A-U', step: 1 }));
    expect(tab.profile.texts).toEqual([]);
    const later = await tab.act(amend, { listed: true }).close().newTab();
    expect([later.moves, shownStep(later.session)]).toEqual(['A-U A-U A-U', 1]);
  });

  test('keeps what a long search found, over a reload and whatever a second tab finds', async () => {
    const [long, shorter] = ['A-R A-R A-U A-U A-U', 'A-R A-U A-U A-U'];
    const tab = (await (await newTab()).pick(BARE).stopped(long, 1)).keepSearching();
    const other = await tab.profile.newTab();
    await tab.stopped(shorter, 2);
    await (await other.stopped(long, 1)).play('A-R');
    for (const later of [await tab.reload(), await tab.profile.newTab()])
      expect(later.answer).toBe('4 pushes so far. At least 2 are needed.');
    expect(tab.moves).toBe(shorter);
  });
});

describe('two tabs on one entry', () => {
  test('that both change it leave both versions', async () => {
    const tab = await withAttic();
    const other = await tab.profile.newTab();
    tab.edit({ title: 'Left' });
    other.edit({ title: 'Right' });
    expect(contents(tab.profile)).toEqual([
      [undefined, titled('Right')],
      ['Attic', titled('Left')],
    ]);
  });

  test('of which one only looks leave one', async () => {
    const tab = await withAttic();
    const other = await (await tab.profile.newTab()).solved();
    tab.edit({ title: 'Left' });
    await other.act(goTo, 2).reload();
    expect(contents(tab.profile)).toEqual([['Attic', titled('Left')]]);
  });

  test('that both change a level leave one version in the pack, and the other beside it', async () => {
    const tab = (await newTab()).openPack(levels(3));
    const other = await tab.profile.newTab();
    await tab.play('A-U');
    await other.play('A-R');
    const games = tab.profile.entries.map(({ isPack, init }) => [isPack, init.variation!.steps]);
    expect(games).toEqual([
      [true, [{ piece: 'A', path: 'R' }]],
      [false, [{ piece: 'A', path: 'U' }]],
    ]);
  });
});

describe('a pack', () => {
  test('of 110 levels that are all played is one entry, is stored once, and costs no drawing', async () => {
    const tab = (await newTab()).paste(SMALL).openPack(levels(110));
    for (let index = 0; index < 110; index++) await tab.level(index).play('A-U');
    await nextTask();
    await nextTask();
    expect(tab.profile.texts).toEqual([titled(110, BARE), SMALL]);
    expect(sizeOf(tab.profile.database)).toBeLessThan(110 * 1000);
    expect(sizeOf(tab.profile.items)).toBe(0);
    expect((await tab.close().newTab()).level(6).moves).toBe('A-U');
  });

  test('keeps the edits to its levels, also when it is pasted again', async () => {
    const edited = titled(1, rows('......', '......', '.....B', 'AA....'));
    const tab = (await newTab()).openPack(levels(3)).type(edited).level(2);
    expect((await tab.reload()).level(0).text).toBe(edited);
    expect(tab.pick(SMALL).openPack(levels(3)).text).toBe(edited);
    expect(tab.list.editedTexts(tab.session.doc.pack!)).toEqual(levels(3).with(0, edited));
    expect(tab.profile.entries).toHaveLength(1);
  });

  test('is kept whatever its length', async () => {
    const tab = (await newTab()).openPack(levels(20_000)).level(19_998);
    expect((await tab.reload()).level(19_999).plan.title).toBe('20000');
    expect((await tab.close().newTab()).level(0).plan.title).toBe('1');
  });

  test('is deleted whole', async () => {
    const tab = await (await (await newTab()).openPack(levels(3)).play('A-U')).level(1).play('A-R');
    tab.list.delete(tab.entry(0));
    await tab.list.records.change([]);
    expect([...tab.profile.database]).toEqual([]);
  });
});

describe('storage', () => {
  const drawOn = (tab: FakeTab) => tab.paste(SMALL).edit({ title: 'First' }).edit({ title: 'Last' });

  test('holds the last change of a tab that is closed before the database answers', async () => {
    const profile = drawOn(await newTab()).close();
    expect(profile.database.size).toBe(0);
    const tab = await profile.newTab();
    await tab.list.records.change([]);
    expect([tab.text, profile.database.size, profile.items.size]).toEqual([titled('Last'), 1, 0]);
  });

  test.each(['isLocalFull', 'isDatabaseFull'])('works while only %s', async (trouble) => {
    const tab = drawOn(await Object.assign(new Profile(), { [trouble]: true }).newTab());
    await tab.list.records.change([]);
    const profile = tab.close();
    expect([tab.isSafe, profile.database.size + profile.items.size]).toEqual([true, 1]);
    expect((await profile.newTab()).text).toBe(titled('Last'));
  });

  test('that is full says so, costs nothing that is there, and catches up', async () => {
    const tab = await withAttic();
    Object.assign(tab.profile, { isLocalFull: true, isDatabaseFull: true });
    await tab.edit({ title: 'Later' }).list.records.change([]);
    expect([tab.isSafe, tab.profile.texts]).toEqual([false, [SMALL]]);
    tab.profile.isDatabaseFull = false;
    await tab.paste(BARE).list.records.change([]);
    expect([tab.isSafe, tab.profile.texts]).toEqual([true, [BARE, titled('Later')]]);
  });
});

test('the whole list goes into one file, which loads into another browser once', async () => {
  const tab = await (await withAttic()).paste(RIVER).openPack(levels(3)).level(1).play('A-U');
  await tab.list.rename(tab.entry(0), 'Homework');
  const [file, other] = [writeBackup(tab.list), await newTab()];
  expect(loadBackup(other.list, file)).toMatch(/^3 puzzles added/);
  expect(loadBackup(other.list, file)).toMatch(/already/);
  expect(contents(other.profile)).toEqual(contents(tab.profile));
  expect([other.openEntry('Homework').moves, other.level(2).plan.title]).toEqual(['A-U', '3']);
  expect(() => loadBackup(other.list, file.slice(0, -9))).toThrow(/damaged/);
});
