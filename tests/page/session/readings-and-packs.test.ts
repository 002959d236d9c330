import { describe, expect, test } from 'vitest';
import { readDraft } from '../../../web/lib/internal.js';
import { chooseReading, keepReading } from '../../../web/page/session/actions/editing.js';
import { undo } from '../../../web/page/session/actions/history.js';
import { open } from '../../../web/page/session/actions/opening.js';
import { goToPlan, packOpening } from '../../../web/page/session/actions/packs.js';
import { contentsOf } from '../../../web/page/storage/saved-work.js';
import { revive } from '../../../web/page/storage/revive.js';
import { KLOTSKI } from '../../lib/text/samples.js';
import { newTab } from '../support/visitor.js';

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

  test('that was stored in format 1 opens as it was, finished or not', () => {
    expect(revive({ text: KLOTSKI }, 1).drawing).toMatchObject({ plan: { goal: 'top' } });
    const text = KLOTSKI.replaceAll('A', 'Z');
    const draft = { ...readDraft(text), reading: undefined };
    expect(revive({ text, draft }, 1).drawing).toMatchObject({ text, plan: draft, fault: { in: 'picture' } });
  });
});

describe('a pack', () => {
  const texts = ['..\nAA', '..\nA?', '..\n..\nAA'];
  const opened = async () => {
    const tab = await newTab();
    return tab.act(open, packOpening({ texts, index: 0 }, tab.session.work.drawing));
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

  test('ends when another text is typed', async () => {
    expect((await opened()).type('...\n.A.').session.work.pack).toBeUndefined();
  });
});
