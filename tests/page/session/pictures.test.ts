import { expect, test } from 'vitest';
import type { ShopPlan } from '../../../web/lib/index.js';
import { shiftOfResize } from '../../../web/page/board/geometry.js';
import { resizePlan } from '../../../web/page/session/actions/editing.js';
import { undo } from '../../../web/page/session/actions/history.js';
import { open } from '../../../web/page/session/actions/opening.js';
import type { Side } from '../../../web/page/session/puzzle.js';
import { writeBackup } from '../../../web/page/storage/backup.js';
import { MOST_PICTURES, savePicture } from '../../../web/page/storage/pictures.js';
import { example, newTab, type FakeTab } from '../support/fake-tab.js';

const IMAGE = 'data:image/jpeg;base64,AAAA';
const cell = (row: number, column: number) => ({ row, column });

async function tabWithPicture() {
  const tab = await newTab();
  const tracing = {
    key: savePicture(tab.list.records, IMAGE, tab.profile.now()),
    area: { x: -1, y: -2, width: 5, height: 7 },
    doubts: ['Some of the cells are unclear.'],
    doubtfulCells: [cell(0, 0), cell(1, 2)],
    shown: true,
  };
  return tab.act(open, { ...example('BB.\n.CC\nAA.'), listed: true, tracing });
}
const resize = (tab: FakeTab, side: Side, change: 1 | -1) =>
  tab.act(resizePlan, tab.puzzle.resize!(tab.plan, side, change)!, shiftOfResize(side, change));
const pictures = (tab: FakeTab) => [...tab.list.records.values.values()].filter((value) => value === IMAGE);

test('a picture outlasts a reload, and opens in a new tab', async () => {
  const tab = await tabWithPicture();
  const { tracing } = tab.session.doc;
  for (const later of [await tab.reload(), await tab.profile.newTab()])
    expect([later.session.doc.tracing, pictures(later), later.list.unreadable()]).toEqual([
      tracing,
      [IMAGE],
      [],
    ]);
});

test('the picture and its doubtful cells move with the pieces when the board is resized', async () => {
  const tab = await tabWithPicture();
  resize(resize(resize(tab, 'top', 1), 'right', 1), 'left', -1);
  expect(tab.session.doc.tracing).toMatchObject({
    area: { x: -2, y: -1, width: 5, height: 7 },
    doubtfulCells: [cell(2, 1)],
  });
  expect(tab.act(undo).session.doc.tracing).toMatchObject({
    area: { x: -1, y: -1 },
    doubtfulCells: [cell(1, 0), cell(2, 2)],
  });
});

test.each([
  ['...\nBB.\n.CC\nAA.', { x: -1, y: -1 }],
  ['BB.\n.CC\nAA.\n...', { x: -1, y: -2 }],
  ['title: Wider\n.BB.\n..CC\n.AA.\n....', { x: 0, y: -2 }],
])('the picture follows a board that is resized in the text, to %j', async (text, area) => {
  const tab = await tabWithPicture();
  expect(tab.type(text).session.doc.tracing?.area).toMatchObject(area);
});

test('a cell is no longer doubtful once it is changed', async () => {
  const tab = await tabWithPicture();
  tab.edit({ grid: (tab.plan as ShopPlan).grid.with(1, [...'CC.']) });
  expect(tab.session.doc.tracing?.doubtfulCells).toEqual([cell(0, 0)]);
});

test('a picture is deleted and brought back with its puzzle, and is in no backup', async () => {
  const tab = await tabWithPicture();
  expect(writeBackup(tab.list)).not.toContain(IMAGE);
  const restore = tab.list.delete(tab.entry(0));
  expect(pictures(tab)).toEqual([]);
  await restore();
  expect(pictures(tab)).toEqual([IMAGE]);
});

test('only the newest pictures are kept, and an older one’s puzzle stays', async () => {
  const tab = await tabWithPicture();
  for (let count = 1; count <= MOST_PICTURES; count++) {
    expect(pictures(tab)).toEqual([IMAGE]);
    savePicture(tab.list.records, `${IMAGE}${count}`, tab.profile.now());
  }
  expect([pictures(tab), tab.profile.texts]).toEqual([[], [tab.text]]);
});
