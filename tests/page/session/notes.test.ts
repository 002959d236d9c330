import { expect, test } from 'vitest';
import { readPlan, type ShopPlan, writePlan } from '../../../web/lib/index.js';
import { editPlan, replacePlan, typeTitle } from '../../../web/page/session/actions/editing.js';
import { editKeepingText, withNotesOf } from '../../../web/page/session/actions/typing.js';
import type { Session } from '../../../web/page/session/session.js';
import { newTab, type FakeTab } from '../support/fake-tab.js';

const edit = (tab: FakeTab, action: (now: Session) => Session) =>
  tab.act((now) => withNotesOf(now, action(now)));
const addRow = (tab: FakeTab) => edit(tab, (now) => editPlan(now, tab.puzzle.resize!(tab.plan, 'top', 1)!));
const commentsIn = ({ text }: FakeTab) => text.match(/(?<=^\/\/ ).*/gm) ?? [];

test.each([
  ['below the grid', 'BB..\nAA..\n// x\n// count: moves?', ['x', 'count: moves?']],
  ['above it, under a title', '// Mine\n// try B first\nBB..\nAA..', ['try B first']],
  ['after rows', 'BB.. // the piano\nAA.. # the sofa', ['the piano', 'the sofa']],
  ['in an array', '{"BB..", // the piano\n "AA.."} /* from class */', ['the piano', 'from class']],
  [
    'in plain words',
    'author: Kim\nBB..\nAA..\n\nSee https://example.com/1',
    ['author: Kim', 'See https://example.com/1'],
  ],
  ['that are none', 'title: a // b\n# # # #\n# A A .\n# . . .', []],
  ['of a delivery', 'S..\n.W.\n..E\n// by the lake', ['by the lake']],
])('notes %s outlast edits, and the text still means the diagram', async (_, text, notes) => {
  const tab = (await newTab()).paste(text);
  const { title } = tab.plan;
  expect(commentsIn(addRow(addRow(tab)))).toEqual(notes);
  expect([writePlan(readPlan(tab.text)), tab.plan.title]).toEqual([writePlan(tab.plan), title]);
  expect(commentsIn(edit(tab, (now) => typeTitle(now, 'New', 0)))).toEqual(notes);
  expect(commentsIn(await tab.reload())).toEqual(notes);
});

test('notes outlast an unfinished drawing and a change of count, and go with the plan', async () => {
  const tab = (await newTab()).paste('BB..\nAA..\n// mine');
  const plan = tab.plan as ShopPlan;
  edit(tab, (now) => editKeepingText(now, { ...plan, count: 'moves' }));
  expect(commentsIn(tab)).toEqual(['mine']);
  edit(tab, (now) => editPlan(now, tab.puzzle.clear(plan)));
  expect(commentsIn(edit(tab, (now) => editPlan(now, plan)))).toEqual(['mine']);
  expect(commentsIn(edit(tab, (now) => replacePlan(now, tab.puzzle.clear(plan))))).toEqual([]);
});
