import { expect, test } from 'vitest';
import { checkPlan } from '../../../web/lib/checks/check-plan.js';
import { doorCells } from '../../../web/lib/model/shop/doors.js';
import { readPlan } from '../../../web/lib/text/read-plan.js';
import { writePlan } from '../../../web/lib/text/write-plan.js';
import { errorOf, refusal } from './support.js';

const SHOP = 'BC.\nDD.';

test.each([
  ['top', { side: 'top' }],
  ['left 2', { side: 'left', first: 1, last: 1 }],
  ['top 2-3 for B C', { side: 'top', first: 1, last: 2, pieces: ['B', 'C'] }],
  ['Top 2 – 3 FOR b, c', { side: 'top', first: 1, last: 2, pieces: ['B', 'C'] }],
  ['right for D', { side: 'right', pieces: ['D'] }],
  ['bottom 1 for nobody', { side: 'bottom', first: 0, last: 0, pieces: [] }],
])('door: %s', (value, door) => {
  expect(readPlan(`door: ${value}\n${SHOP}`).doors).toStrictEqual([door]);
});

test('a plan without groups or doors has neither field', () => {
  const fields = Object.keys(readPlan('alike:\n..\nAA'));
  expect(fields).not.toContain('alike');
  expect(fields).not.toContain('doors');
});

test.each([
  `door: top 1-2 for B C\ndoor: left\ndoor: right 2\n${SHOP}`,
  'door: top for nobody\n..\n..',
  'door: top for nobody\n.',
  'door: top\n1 2\n3 .',
  'door: top colour 3\nS.\n.E',
  'alike: B C\nalike: D E\nBC.\nDE.\ngoal:\n..B\n..D',
])('%j is written as it was', (text) => {
  expect(writePlan(readPlan(text))).toBe(`puzzle: shop\n${text}`);
});

test('doors replace the goal that Rush Hour assumes', () => {
  const plan = readPlan('door: right 3 for A\nBBoCoooooCoxoAACooDoooooDoEEEooooooo');
  expect(plan).toMatchObject({ goal: 'top', count: 'slides', vertical: ['C', 'D'] });
  expect(plan.reading.assumptions).not.toContain('exit on the right');
});

test('a door lies beyond the outermost floor', () => {
  const { grid } = readPlan('####\n#A.#\n#..#\n##.#');
  const places = (door) => doorCells(grid, door).map(({ row, column }) => `${row},${column}`);
  expect(places({ side: 'top' })).toEqual(['1,1', '1,2']);
  expect(places({ side: 'right', first: 2, last: 3 })).toEqual(['2,2', '3,2']);
  expect(places({ side: 'bottom', first: 1, last: 1 })).toEqual(['2,1']);
});

test.each([
  [`door: up\n${SHOP}`, 'bad-door', 1, 'side'],
  [`door: top B\n${SHOP}`, 'bad-door', 1, '"for"'],
  [`door: top 0-1\n${SHOP}`, 'bad-door', 1, 'from 1'],
  [`door: top 3-2\n${SHOP}`, 'bad-door', 1, '2-3'],
  [`door: top for\n${SHOP}`, 'bad-door', 1, 'Name the pieces'],
  [`door: top 3\ndoor: left 3\ndoor: top\n${SHOP}`, 'bad-door', 2, '2 rows'],
  ['door: left\ndoor: top\n.#\nA.', 'bad-door', 2, 'not straight'],
  ['door: top 2\n.#\nA#', 'bad-door', 1, 'only wall'],
  [`door: top\n${SHOP}\ndoor: left for Z`, 'unknown-piece', 4, 'Z'],
  [`door: top\ngoal: top\n${SHOP}`, 'goal-with-door', 2, 'goal'],
  [`door: top\n${SHOP}\ngoal:\n..B\n...`, 'goal-with-door', 4, 'goal'],
  [`sofa: B\nalike: B Z\n${SHOP}`, 'unknown-piece', 2, 'Z'],
  [`sofa: B\nalike: B D\n${SHOP}`, 'bad-group', 2, 'shape'],
  [`sofa: B\nvertical: C\nalike: B C\n${SHOP}`, 'bad-group', 3, 'rail'],
  ['alike:\nalike: A B\nalike: C B\nABC', 'bad-group', 3, 'one group'],
])('%j is refused as %s on line %i', (text, code, line, words) => {
  expect(refusal(text)).toMatchObject({ code, line, message: expect.stringContaining(words) });
});

test.each([
  { doors: {} },
  { doors: [null] },
  { doors: [{ side: 'up' }] },
  { doors: [{ side: 'top', first: 0 }] },
  { doors: [{ side: 'top', first: 1, last: 0 }] },
  { doors: [{ side: 'top', first: -1, last: 0 }] },
  { doors: [{ side: 'top', pieces: 'A' }] },
  { alike: ['A'] },
  { alike: [[]] },
  { alike: [['a']] },
])('a plan object with %j is refused', (fields) => {
  const error = errorOf(() => checkPlan({ ...readPlan('..\nAA'), ...fields }));
  expect(error).toMatchObject({ code: 'bad-plan', message: expect.stringContaining(Object.keys(fields)[0]) });
});
