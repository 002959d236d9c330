import { expect, test } from 'vitest';
import { explore, openBoard, readPlan, solve } from '../../../web/lib/index.js';
import { ENDLESS, KLOTSKI } from './plans.js';

test('Klotski has 41,948 edges, and its distances count down along the shortest route', async () => {
  const graph = await explore(KLOTSKI);
  expect([graph.positions, graph.edges.length / 2, graph.positionOf(KLOTSKI)]).toEqual([25955, 41948, 0]);
  let board = await openBoard(KLOTSKI);
  for (const [index, step] of (await solve(KLOTSKI)).steps.entries()) {
    expect(graph.distances[graph.positionOf(board.plan)]).toBe(116 - index);
    board = board.apply(step);
  }
  expect(graph.positionOf(graph.planAt(20_000))).toBe(20_000);
  graph.close();
});

test('a position is found whatever its furniture is called, and another puzzle is not', async () => {
  const graph = await explore('BC.\nAA.');
  expect(graph.positionOf('ZY.\nAA.')).toBe(0);
  for (const other of ['B..\nAA.', 'BCD\nAA.', 'BC#\nAA.', 'AC.\nBB.', 'goal: right\nBC.\nAA.', 'S.B\nB.E']) {
    expect(graph.positionOf(other), other).toBeUndefined();
  }
  graph.close();
});

test('a step out of a door runs one way, and an impossible shop has no distances', async () => {
  const graph = await explore('door: right for A\nA.');
  expect([...graph.edges]).toEqual([0, 1, 1, 2]);
  expect([...graph.distances]).toEqual([2, 1, 0]);
  expect(graph.planAt(2).grid).toEqual([['.', '.']]);
  expect(graph.positionOf(graph.planAt(2))).toBe(2);
  graph.close();

  const stuck = await explore('door: top 1 for A\nAB.\nAA.');
  expect(new Set(stuck.distances)).toEqual(new Set([-1]));
  stuck.close();
});

test('any piece of a group fills its place', async () => {
  const graph = await explore('alike: B C\nBC.\ngoal:\n..B');
  expect([...graph.distances]).toEqual([1, 0, 0]);
  expect(graph.positionOf('alike: B C\nCB.\ngoal:\n..B')).toBe(0);
  graph.close();
});

test('plans that it gives are the caller’s own, and a closed graph says that it is closed', async () => {
  const graph = await explore('horizontal: B\nB.\nA.');
  graph.planAt(0).horizontal.pop();
  expect(graph.planAt(0)).toEqual({ ...readPlan('horizontal: B\nB.\nA.'), reading: undefined });
  expect(() => graph.planAt(graph.positions)).toThrow(RangeError);
  graph.close();
  graph.close();
  expect(() => graph.planAt(0)).toThrow('closed');
  expect(graph.distances[0]).toBe(2);
});

test.each([{ memoryLimitMb: 2 }, { timeLimitMs: 0 }, { signal: AbortSignal.abort() }])(
  'a limit is an error: %o',
  async (limit) => {
    await expect(explore(ENDLESS, limit)).rejects.toMatchObject({ name: 'PlanError', code: 'too-large' });
  },
);
