import { expect, test } from 'vitest';
import { openBoard, readPlan, solve, writePlan } from '../../../web/lib/index.js';
import { joinSteps, loadEngine } from '../../../web/lib/internal.js';

test('any piece of a group may fill its place, and no other piece may', async () => {
  expect((await solve('alike: B C\nBC.\ngoal:\n..B')).solution).toBe('C-R');
  expect((await solve('BC.\ngoal:\n..B')).status).toBe('impossible');
  expect((await solve('alike: B C\nBCD.\ngoal:\n...B')).status).toBe('impossible');
});

test('a group that cannot share out its places is told so', async () => {
  const { proof, reason } = await solve('alike: B C\nBC#.\ngoal:\nB..C');
  expect(proof).toEqual({ kind: 'unreachable' });
  expect(reason).toContain('group');
});

test('a piece leaves only with a free way out for each of its cells', async () => {
  expect((await solve('door: top 1-2 for A\nAB.\nAA.')).solution).toBe('B-R A-U');
});

test('a piece that is too wide for its door is named', async () => {
  const { proof, reason } = await solve('door: top 1 for A\nAB.\nAA.');
  expect(proof).toEqual({ kind: 'unreachable', stuck: 'A' });
  expect(reason).toBe('A could not get through a door of its own even with no furniture in the way.');
});

test('a blockade names the piece that cannot get out and what holds it', async () => {
  const { proof, reason } = await solve('door: right for B E\nvertical: D\n.CD.E\nB.D..');
  expect(proof).toEqual({ kind: 'blockade', pieces: ['B', 'D'], stuck: 'B' });
  expect(reason).toBe('B cannot get out: D alone holds it in.');
});

test.each([
  ['pushes', 3],
  ['slides', 2],
  ['moves', 1],
])('leaving counts as part of the way to the door, in %s', async (count, cost) => {
  expect((await solve('door: right 1\n..\nB.', { count })).cost).toBe(cost);
});

test('a board forgets a piece that has left, and its plan reads back', async () => {
  const start = await openBoard('door: left for B\ndoor: right for C\nhorizontal: B C\nBBCC');
  const { board, illegal } = start.check('B-L B-R');
  expect(illegal.reason).toBe('B cannot go right: it has already left.');
  expect(board.solved).toBe(false);
  expect(readPlan(writePlan(board.plan))).toMatchObject({
    horizontal: ['C'],
    doors: [{ pieces: [] }, { pieces: ['C'] }],
  });
  const empty = board.apply({ piece: 'C', path: 'R' });
  expect(empty.solved).toBe(true);
  expect((await solve(empty.plan)).cost).toBe(0);
});

test('a push at the wrong door says so', async () => {
  const board = await openBoard('door: left for B\ndoor: right for C\nCB');
  expect(board.check('B-R').illegal.reason).toBe(
    'B cannot go right: it has no door there that it fits through.',
  );
});

test.each([
  ['pushes', 'R R U R'],
  ['slides', 'RR U R'],
  ['moves', 'RRUR'],
])('steps are joined and parted as %s count them', async (count, paths) => {
  const plan = readPlan(`count: ${count}\ndoor: right\n...\nB..`);
  const steps = ['R', 'RU', 'R'].map((path) => ({ piece: 'B', path }));
  const joined = joinSteps(await loadEngine(), plan, steps);
  expect(joined.map(({ path }) => path).join(' ')).toBe(paths);
});
