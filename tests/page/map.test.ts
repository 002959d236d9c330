import { describe, expect, test } from 'vitest';
import { THIN_ICE } from './support/plans.js';
import { newTab } from './support/fake-tab.js';
import { openBoard, readPlan, solve } from '../../web/lib/index.js';
import { aLittleHarder, ramp } from '../../web/page/puzzles/shop/make/difficulty.js';
import { adjacencyOf } from '../../web/page/puzzles/shop/map/adjacency.js';
import { fitted, placeOf } from '../../web/page/puzzles/shop/map/camera.js';
import { jumpTo } from '../../web/page/puzzles/shop/map/jump.js';
import { layOut } from '../../web/page/puzzles/shop/map/layout.js';
import { countReached } from '../../web/page/puzzles/shop/map/map-data.js';
import { positionAt } from '../../web/page/puzzles/shop/map/marks.js';
import { openPositionMap } from '../../web/page/puzzles/shop/map/position-map.js';
import { undo } from '../../web/page/session/actions/history.js';
import { doneSteps } from '../../web/page/session/shown.js';
import { describeDistance, describeMap } from '../../web/page/puzzles/shop/map/messages.js';

const PUSHES = { one: 'push', many: 'pushes' };
const BOX_ROOM = '.BB.\n.C..\n.CDD\nAA.D';
const OPENING = '......\n.BBB.X\n.B.B.X\nDDCC.Y\n..AAAY';

const KLOTSKI = 'count: moves\nBAAC\nBAAC\nDEEF\nDGHF\nI..J\ngoal:\n....\n....\n....\n.AA.\n.AA.';
const NO_MARKS = { route: [], trail: [] };

const routeOf = async (text) => (await solve(text)).steps ?? [];
const mapOf = (text, options = {}) =>
  openPositionMap(readPlan(text), () => routeOf(text), { timeLimitMs: Infinity, ...options });

test('on ice the map is directed, says so, and finds its ways forwards only', async () => {
  const { data, wayTo } = await mapOf(THIN_ICE);
  expect(describeMap(data, PUSHES, true)).toMatch(
    /From 6, in grey, the goal is out of reach. Edges are directed/,
  );
  const start = await openBoard(THIN_ICE);
  for (const [position, depth] of data.depths.entries()) {
    const { steps, illegal } = start.check(wayTo(position, []).steps);
    expect([steps.length, illegal]).toEqual([depth, undefined]);
  }
});

describe('the layout', () => {
  test('of a lattice is that lattice', () => {
    const side = 12;
    const edges = Array.from({ length: side * side }, (_, at) => [
      ...(at % side > 0 ? [at - 1, at] : []),
      ...(at >= side ? [at - side, at] : []),
    ]).flat();
    const { x, y } = layOut(adjacencyOf(side * side, Uint32Array.from(edges)));
    const apart = (one, other) => Math.hypot(x[one] - x[other], y[one] - y[other]);
    for (let at = 0; at < edges.length; at += 2)
      expect(Math.abs(apart(edges[at], edges[at + 1]) - 1.1)).toBeLessThan(0.5);
    expect(apart(0, side * side - 1) / apart(side - 1, side * side - side)).toBeCloseTo(1, 1);
  });

  test.each([
    [1, []],
    [2, [0, 1]],
    [3, [0, 1, 1, 2]],
  ])('of %i positions has each where it can be pointed at', (positions, edges) => {
    const points = {
      ...layOut(adjacencyOf(positions, Uint32Array.from(edges))),
      distances: new Int32Array(),
    };
    const camera = fitted(points, 300, 200);
    for (let position = 0; position < positions; position++) {
      expect(positionAt(points, NO_MARKS, camera, placeOf(points, camera, position), 5)).toBe(position);
    }
    expect(positionAt(points, NO_MARKS, camera, [0, 0], 5)).toBeUndefined();
  });

  test('is fitted clear of a touch screen’s buttons', () => {
    const points = { x: Float32Array.of(0, 50), y: Float32Array.of(0, 1) };
    expect(placeOf(points, fitted(points, 360, 240), 1)[0]).toBeLessThan(360 - 48);
  });
});

describe('a map', () => {
  test('traces the route, and finds a shortest way to any position', async () => {
    const { data, trace, wayTo } = await mapOf(BOX_ROOM);
    const route = await routeOf(BOX_ROOM);
    expect(trace(route).map((position) => data.distances[position])).toEqual([
      11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0,
    ]);
    const last = data.positions - 1;
    const { steps, plan } = wayTo(last, []);
    expect([steps.length, trace(steps).at(-1)]).toEqual([data.depths[last], last]);
    expect(plan).toEqual((await openBoard(BOX_ROOM)).check(steps).board.plan);
    expect(wayTo(trace(route)[3], route.slice(0, 2)).steps).toEqual(route.slice(0, 3));
  });

  test('gives the goal for any part of the Goal dot or its name, whatever lies under them', async () => {
    const { data, trace } = await mapOf(KLOTSKI);
    const marks = { route: trace(await routeOf(KLOTSKI)), trail: [] };
    const camera = fitted(data, 500, 400);
    for (const [position, shift] of [
      [marks.route.at(-1)!, 20],
      [0, -20],
    ]) {
      const [x, y] = placeOf(data, camera, position);
      for (const [across, down] of [
        [1, 0],
        [-4, 3],
        [0, -5],
        [10, shift],
      ])
        expect(positionAt(data, marks, camera, [x + across, y + down], 12)).toBe(position);
    }
  });

  test('makes one undo step of a jump along the route, and keeps the route', async () => {
    const tab = await (await newTab()).pick(BOX_ROOM).solved();
    const route = tab.moves;
    tab.act(jumpTo, (await routeOf(BOX_ROOM)).slice(0, 5));
    expect([doneSteps(tab.session).length, tab.moves]).toEqual([5, route]);
    tab.act(undo);
    expect([doneSteps(tab.session).length, tab.text]).toEqual([0, BOX_ROOM]);
  });

  test('gives no verdict on its own steps, and wastes no move on the way nearer', async () => {
    const text = `count: moves\n${BOX_ROOM}`;
    const { around, wayTo } = await mapOf(text);
    const tab = await (await newTab()).pick(text).solved();
    const walk = async (way: 'nearer' | 'further') => {
      const done = doneSteps(tab.session);
      const target = around(done)[way];
      if (target !== undefined) tab.act(jumpTo, wayTo(target, done).steps);
      return tab.playStatus();
    };
    for (const way of ['nearer', 'nearer', 'further', 'further', 'nearer', 'nearer'] as const)
      expect(await walk(way)).not.toContain('That ');

    const open = 'count: moves\nA..\n...\n..B\ngoal:\n.B.\n...\nA..';
    const map = await mapOf(open);
    for (const move of ['A-D', 'B-U']) {
      const done = (await openBoard(open)).check(move).steps;
      expect(map.wayTo(map.around(done).nearer!, done).steps.at(-1)!.piece).toBe(move[0]);
    }
  });

  test('has A* open its route, and fewer positions than breadth-first search', async () => {
    const { data, trace } = await mapOf(BOX_ROOM);
    const { reached, opened } = countReached(data, {
      depth: 11,
      aStar: new Set(trace(await routeOf(BOX_ROOM))),
    });
    expect(opened).toBeGreaterThanOrEqual(12);
    expect(opened).toBeLessThan(reached);
  });

  test('never goes back in through a door', async () => {
    const text = 'door: right 1 for A\ndoor: left 2 for B\n.A\n.B';
    const { data, around, wayTo } = await mapOf(text);
    const goal = data.distances.indexOf(0);
    expect(around(wayTo(goal, []).steps)).toEqual({});
    expect((await openBoard(text)).check(wayTo(goal, []).steps)).toMatchObject({
      cost: 3,
      board: { solved: true },
    });
  });

  test('that is a part leads nearer along the route, though other shortest ways leave it', async () => {
    const text = 'count: moves\ndoor: top 1-2 for B D\ndoor: right 3 for C E\n.CF.\nBBF.\n.E.D\nGG.D';
    const [{ data, around, trace }, route] = [await mapOf(text), await routeOf(text)];
    const walked = route.map((step, done) => around(route.slice(0, done), step).nearer);
    expect([data.part?.exact, route.length, walked]).toEqual([true, 7, trace(route).slice(1)]);
  });

  test('that is too large is the route’s neighbourhood, and claims no more than it knows', async () => {
    const exact = await mapOf(OPENING);
    expect(describeMap(exact.data, PUSHES, true)).toMatch(
      /^615,134 positions are too many to draw, so these are the [\d,]+ within \d pushes of the route\.$/,
    );
    expect(exact.trace(await routeOf(OPENING))).not.toContain(-1);
    expect(describeDistance(exact.data, 0, PUSHES)).toBe('13 pushes from the goal');

    const { data } = await mapOf(OPENING, { memoryLimitMb: 1 });
    expect(describeMap(data, PUSHES, true)).toMatch(/^At least .* Distances are by way of these alone\.$/);
    expect(describeDistance(data, 0, PUSHES)).toBe('at most 13 pushes from the goal');
  });
});

test('difficulty rises by a tenth, and a pack’s evenly', () => {
  expect([1, 14, 81].map(aLittleHarder)).toEqual([2, 15, 89]);
  expect([ramp(4, 5, 14), ramp(1, 5, 14), ramp(3, 4, 4)]).toEqual([[5, 8, 11, 14], [5], [4, 4, 4]]);
});
