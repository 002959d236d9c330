import { describe, expect, test } from 'vitest';
import { readDraft, splitPlans } from '../../../web/lib/internal.js';
import { chooseReading, keepReading } from '../../../web/page/session/actions/editing.js';
import { undo } from '../../../web/page/session/actions/history.js';
import { open } from '../../../web/page/session/actions/opening.js';
import { goToPlan, packOpening, textOfPack } from '../../../web/page/session/actions/packs.js';
import { describeWork } from '../../../web/page/session/sentences/work.js';
import { contentsOf } from '../../../web/page/storage/saved-work.js';
import { revive } from '../../../web/page/storage/revive.js';
import { KLOTSKI } from '../../lib/text/samples.js';
import { newTab } from '../support/visitor.js';

const TILES = ['1 2 3\n4 0 5', '1 0 2\n3 4 5', '1 2 3\n0 4 5'];

const offered = (tab) => tab.session.work.drawing.readings?.map(({ reading }) => reading.name);

describe('a text with several readings', () => {
  const asShop = async () => {
    const tab = (await newTab()).paste(KLOTSKI);
    return tab.act(chooseReading, tab.session.work.drawing.readings[1]);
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

  test('asks no more once the user has settled, drawn or saved', async () => {
    expect(offered(await (await asShop()).act(keepReading).reload())).toBeUndefined();
    expect(offered((await asShop()).edit({ count: 'slides' }))).toBeUndefined();
    const { drawing } = revive(JSON.parse(JSON.stringify(contentsOf((await asShop()).session.work))), 2);
    expect([drawing.readings, drawing.plan.goal]).toEqual([undefined, 'top']);
  });

  test('is two plans, on the cards and under one name', async () => {
    const tab = await asShop();
    const { profile } = tab;
    const save = () => profile.myPlans.add('Mine', tab.session.work);
    expect([save(), save(), tab.paste(KLOTSKI) && save()]).toEqual(['Mine', 'Mine', 'Mine (2)']);
    expect(profile.cards.map(({ opening }) => opening.drawing.plan.reading.name)).toEqual([
      'klotski',
      'shop',
    ]);
  });

  test('is not said to have been edited by a choice', async () => {
    const tab = await (await newTab()).paste(TILES[0]).solved();
    await tab.act(chooseReading, tab.session.work.drawing.readings[1]).solved();
    expect([tab.answer, tab.remarks]).toEqual([expect.stringMatching(/^14 pushes/), []]);
  });

  test('that was stored in format 1 opens as it was, finished or not', () => {
    expect(revive({ text: KLOTSKI }, 1).drawing).toMatchObject({ plan: { goal: 'top' } });
    const text = KLOTSKI.replaceAll('A', 'Z');
    const draft = { ...readDraft(text), reading: undefined };
    expect(revive({ text, draft }, 1).drawing).toMatchObject({ text, plan: draft, fault: { in: 'picture' } });
  });
});

describe('a pack', () => {
  const texts = ['..\nAA', '..\nA?', '..\n..\nAA'];
  const opened = async (plans = texts) => {
    const tab = await newTab();
    return tab.act(open, packOpening({ texts: plans, index: 0 }, tab.session.work.drawing));
  };

  test('is stepped through, past a faulty plan and over a reload, on one card', async () => {
    const tab = await (await opened()).act(goToPlan, 1).reload();
    expect(tab.session.work.drawing.fault.error.code).toBe('bad-character');
    expect(tab.act(goToPlan, 2).act(goToPlan, 3).text).toBe(texts[2]);
    expect(tab.profile.cardTexts).toEqual([texts[2]]);
  });

  test('leaves a card of a plan that was edited', async () => {
    const tab = (await opened()).type('.B\nAA').act(goToPlan, 2);
    expect(tab.profile.cardTexts).toContain('.B\nAA');
  });

  test('is not said to have been edited by a step', async () => {
    const tab = await (await opened()).solved();
    expect((await tab.act(goToPlan, 2).solved()).remarks.join()).not.toContain('That edit');
    expect((await tab.type('..\nAA\n..').solved()).remarks).toContain('That edit took it from 2 to 1.');
  });

  test('keeps its card, which says what it is, beside that of one of its plans alone', async () => {
    const { profile } = (await opened()).paste(texts[0]);
    expect(profile.cards.map(({ opening }) => describeWork(opening))).toEqual([undefined, 'Level 1 of 3']);
  });

  test('is read throughout as the user chose, and asks until they have settled', async () => {
    const tab = await opened(TILES);
    tab.act(chooseReading, tab.session.work.drawing.readings[1]);
    await tab.act(goToPlan, 1).reload();
    expect([tab.act(goToPlan, 2).plan.reading.name, offered(tab)]).toEqual([
      'tiles-blank-first',
      ['tiles', 'tiles-blank-first'],
    ]);
    tab.act(keepReading).act(goToPlan, 0);
    expect([tab.plan.reading.name, offered(tab)]).toEqual(['tiles-blank-first', undefined]);
  });

  test('is written as a text of the same plans', () => {
    const plans = ['oooBooCooBooCAABooooDDEEoooooooooooo', ...texts];
    expect(splitPlans(textOfPack(plans)).map(({ text }) => text.trim())).toEqual(plans);
  });

  test('ends when another text is typed', async () => {
    expect((await opened()).type('...\n.A.').session.work.pack).toBeUndefined();
  });
});
