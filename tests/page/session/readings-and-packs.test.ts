import { describe, expect, test } from 'vitest';
import { readDraft, splitPlans } from '../../../web/lib/internal.js';
import { chooseReading, keepReading } from '../../../web/page/session/actions/editing.js';
import { undo } from '../../../web/page/session/actions/history.js';
import { textOfPack } from '../../../web/page/session/actions/packs.js';
import { describeDocument } from '../../../web/page/session/messages/document.js';
import { deserializeDocument } from '../../../web/page/storage/deserialize.js';
import { KLOTSKI } from '../../lib/text/samples.js';
import { newTab } from '../support/fake-tab.js';

const TILES = ['1 2 3\n4 0 5', '1 0 2\n3 4 5', '1 2 3\n0 4 5'];

const noPacks = () => undefined;
const offered = (tab) => tab.session.doc.drawing.readings?.map(({ reading }) => reading.name);

describe('a text with several readings', () => {
  const asShop = async () => {
    const tab = (await newTab()).paste(KLOTSKI);
    return tab.act(chooseReading, tab.session.doc.drawing.readings[1]);
  };

  test('shows the likeliest, and a choice is one undo step', async () => {
    const tab = await asShop();
    expect([offered(tab), tab.plan.goal]).toEqual([['klotski', 'shop'], 'top']);
    expect(tab.act(undo).plan.count).toBe('moves');
  });

  test('keeps the choice over a reload and an edit, but not for another text', async () => {
    const tab = await (await asShop()).reload();
    expect([offered(tab), tab.plan.goal]).toEqual([['klotski', 'shop'], 'top']);
    expect(tab.type(`${KLOTSKI}?`).type(KLOTSKI.replace('I..J', '.IJ.')).plan.goal).toBe('top');
    expect(tab.type('BBCC\nDAAE\nDAAE\nFGGH\nI..J').plan.reading.name).toBe('klotski');
  });

  test('asks no more once the user has settled or drawn', async () => {
    expect(offered(await (await asShop()).act(keepReading).reload())).toBeUndefined();
    expect(offered((await asShop()).edit({ count: 'slides' }))).toBeUndefined();
  });

  test('is two entries in the list', async () => {
    const { profile } = (await asShop()).paste(KLOTSKI);
    expect(profile.entries.map(({ init }) => init.drawing.plan.reading.name)).toEqual(['klotski', 'shop']);
  });

  test('is not said to have been edited by a choice', async () => {
    const tab = await (await newTab()).paste(TILES[0]).solved();
    await tab.act(chooseReading, tab.session.doc.drawing.readings[1]).solved();
    expect([tab.answer, tab.remarks]).toEqual([expect.stringMatching(/^14 pushes/), []]);
  });

  test('that was stored in format 1 opens as it was, finished or not', () => {
    expect(deserializeDocument({ version: 1, text: KLOTSKI }, noPacks).drawing).toMatchObject({
      plan: { goal: 'top' },
    });
    const bentCard = 'AA...O\nP..Q.O\nPXXQ.O\nP..Q..\nB...CC\nBBRRR.';
    expect(deserializeDocument({ version: 1, text: bentCard }, noPacks).drawing.plan).toMatchObject({
      sofa: 'A',
      goal: 'top',
    });
    const card = 'BBoooo\nooooCo\nAAooCo\noooooo\noooooo\noooooo';
    expect(deserializeDocument({ version: 1, text: card }, noPacks).drawing.plan).toMatchObject({
      goal: 'right',
    });
    const text = KLOTSKI.replaceAll('A', 'Z');
    const draft = { ...readDraft(`puzzle: shop\n${text}`), reading: undefined };
    expect(deserializeDocument({ version: 1, text, draft }, noPacks).drawing).toMatchObject({
      text,
      plan: draft,
      fault: { in: 'diagram' },
    });
  });
});

describe('an ambiguous text', () => {
  const TEXT = 'bbBB\n.AA.\n....';
  const QUESTION = expect.stringMatching(/^Which puzzle\?/);
  const asking = async () => (await newTab()).paste(TEXT).solved();
  const choose = (tab, index) => tab.act(chooseReading, tab.session.doc.drawing.readings[index]).solved();

  test('is drawn, and is not answered until a reading is chosen, even the first', async () => {
    const tab = await asking();
    expect([tab.plan.grid[1].join(''), tab.answer]).toEqual(['.AA.', QUESTION]);
    expect((await choose(tab, 0)).answer).toMatch(/^\d+ pushes|^Impossible/);
    expect(tab.act(undo).answer).toEqual(QUESTION);
  });

  test('goes on asking through a reload, a stroke, a slip and an edit', async () => {
    const tab = (await (await asking()).reload()).edit({ count: 'moves' }).act(keepReading);
    expect([tab.text, tab.answer]).toEqual([TEXT, QUESTION]);
    expect(tab.type(`${TEXT}?`).type(`${TEXT}\n....`).answer).toEqual(QUESTION);
  });

  test('asks only once', async () => {
    const tab = await (await choose(await asking(), 1)).type(`${TEXT}?`).reload();
    expect(tab.type(`${TEXT}\n....`).plan.reading.name).toBe('shop-case-sensitive');
    expect(tab.session.doc.drawing.fault).toBeUndefined();
  });

  test('asks when an edit makes it so, since a default is no choice', async () => {
    const tab = (await newTab()).paste('BEEC\nBGHC\nDAAF\nDAAF\nI..J');
    expect(tab.type('BEEC\nBGHC\nD..F\nDAAF\nIAAJ').answer).toEqual(QUESTION);
  });
});

describe('a pack', () => {
  const texts = ['..\nAA', '..\nA?', '..\n..\nAA'];
  const opened = async (plans = texts) => (await newTab()).openPack(plans);

  test('is stepped through, past a faulty plan and over a reload, in one entry', async () => {
    const tab = await (await opened()).level(1).reload();
    expect(tab.session.doc.drawing.fault.error.code).toBe('bad-character');
    expect(tab.level(2).level(3).text).toBe(texts[2]);
    expect(tab.profile.texts).toEqual([texts[2]]);
  });

  test('is not said to have been edited by a step', async () => {
    const tab = await (await opened()).solved();
    expect((await tab.level(2).solved()).remarks.join()).not.toContain('That edit');
    expect((await tab.type('..\nAA\n..').solved()).remarks).toContain('That edit took it from 2 to 1.');
  });

  test('keeps its entry, which says what it is, beside that of one of its plans alone', async () => {
    const { profile } = (await opened()).paste(texts[0]);
    expect(profile.entries.map(({ init }) => describeDocument(init))).toEqual([undefined, 'Level 1 of 3']);
  });

  test('is read throughout as the user chose, and asks until they have settled', async () => {
    const tab = await opened(TILES);
    tab.act(chooseReading, tab.session.doc.drawing.readings[1]);
    await tab.level(1).reload();
    expect([tab.level(2).plan.reading.name, offered(tab)]).toEqual([
      'tiles-blank-first',
      ['tiles', 'tiles-blank-first'],
    ]);
    tab.act(keepReading).level(0);
    expect([tab.plan.reading.name, offered(tab)]).toEqual(['tiles-blank-first', undefined]);
  });

  test('is written as a text of the same plans', () => {
    const plans = ['oooBooCooBooCAABooooDDEEoooooooooooo', ...texts];
    expect(splitPlans(textOfPack(plans)).map(({ text }) => text.trim())).toEqual(plans);
  });

  test('ends when another text is typed', async () => {
    expect((await opened()).type('...\n.A.').session.doc.pack).toBeUndefined();
  });
});
