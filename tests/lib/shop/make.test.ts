import { expect, test } from 'vitest';
import { explore, generate, harden, readPlan, solve } from '../../../web/lib/index.js';
import { attemptLevel, makePack } from '../../../web/lib/internal.js';
import { ENDLESS, THIRTEEN } from './plans.js';

const RUSH_HOUR =
  'count: slides\ngoal: right\nhorizontal: A B E\nvertical: C D\nBB.C..\n...C..\n.AAC..\nD.....\nD.EEE.\n......';

const SHOPS = {
  rails: RUSH_HOUR,
  'walls, gates and linked parts':
    'linked: B\nB.B.#\n.CC..\n..D..\nAA...\ngates:\n...=.\n.....\n.....\n.....',
  doors: 'count: slides\ndoor: top 1-2 for A\ndoor: right 3 for B C\nDD..\n.B.C\nAA..',
  'a door for everyone': 'door: left 1-2\nBB..\n.C..\n.DD.\n..D.',
  groups: 'count: moves\nalike: B C D\nBC.E\nDFFE\n....\ngoal:\n....\n....\n..BC',
  'more than 64 cells': `count: slides\ngoal: right\nhorizontal: A B\n${'.........\n'.repeat(3)}AA.......\nBBBB.....${'\n.........'.repeat(3)}`,
};

const frameOf = ({ grid, goal, gates, count, sofa, doors }) => ({
  ...{ goal, gates, count, sofa },
  walls: grid.map((row) => row.map((mark) => mark === '#')),
  doors: doors?.map(({ side, first, last }) => [side, first, last]),
});

/** Hardens until the cost is reached, so that the test does not depend on the machine's speed. */
function hardenTo(plan, cost, options = {}) {
  const stopper = new AbortController();
  const onProgress = ({ hardest }) => hardest?.cost >= cost && stopper.abort();
  return harden(plan, { seed: 1, timeLimitMs: Infinity, signal: stopper.signal, onProgress, ...options });
}

test.each(Object.entries(SHOPS))(
  'a pack has the costs asked for, and no level leads to another: %s',
  async (_, like) => {
    const costs = [5, 3, 4, 4];
    const pack = await generate(like, { costs, seed: 1, timeLimitMs: Infinity });
    expect(pack).not.toHaveProperty('stoppedBy');
    expect(pack.levels.map(({ cost }) => cost)).toEqual(costs);
    for (const level of pack.levels) {
      expect(frameOf(readPlan(level.plan))).toEqual(frameOf(readPlan(like)));
      expect((await solve(level.plan)).cost).toBe(level.cost);
      const graph = await explore(level.plan);
      expect(pack.levels.filter(({ plan }) => graph.positionOf(plan) !== undefined)).toEqual([level]);
      graph.close();
    }
  },
);

test.each(Object.entries(SHOPS))('a hardened shop has the cost that is claimed: %s', async (_, given) => {
  const { cost } = await solve(given);
  const level = await hardenTo(given, cost + 3);
  expect(level.cost).toBeGreaterThanOrEqual(cost + 3);
  expect((await solve(level.plan)).cost).toBe(level.cost);
  expect(frameOf(readPlan(level.plan))).toEqual(frameOf(readPlan(given)));
});

test('a seed gives one pack, whoever makes it and in whatever order they finish', async () => {
  const options = { costs: [8, 8, 3, 3, 12], seed: 7, timeLimitMs: Infinity };
  const alone = await generate(RUSH_HOUR, options);
  async function attempt(task, limits) {
    const outcome = await attemptLevel(structuredClone(task), limits);
    await new Promise((resolve) => setTimeout(resolve, 20 - (task.number % 3) * 10));
    return outcome;
  }
  expect(await makePack(RUSH_HOUR, options, { size: 3, attempt })).toEqual(alone);
  expect(await generate(RUSH_HOUR, { ...options, seed: 8 })).not.toEqual(alone);
});

test('a cost that cannot be made holds up no other, and the pack says why it is short', async () => {
  const stopper = new AbortController();
  const onProgress = ({ made }) => made === 2 && stopper.abort();
  const options = { costs: [500, 2, 3], seed: 1, timeLimitMs: Infinity, signal: stopper.signal, onProgress };
  const { levels, stoppedBy } = await generate(RUSH_HOUR, options);
  expect([levels.map(({ cost }) => cost), stoppedBy]).toEqual([[2, 3], 'abort']);
  expect(await generate('B.\nA.', { costs: [500], timeLimitMs: 20 })).toEqual({
    levels: [],
    stoppedBy: 'time',
  });
  expect(await generate(RUSH_HOUR, { costs: [9], memoryLimitMb: 0.01 })).toEqual({
    levels: [],
    stoppedBy: 'memory',
  });
  expect(await generate(RUSH_HOUR, { costs: [] })).toEqual({ levels: [] });
});

test('with no time, the given plan is the hardest', async () => {
  for (const limit of [{ timeLimitMs: 0 }, { signal: AbortSignal.abort() }]) {
    const level = await harden('title: Mine\nB.\nA.', limit);
    expect([readPlan(level.plan).title, level.cost]).toEqual(['Mine', 2]);
  }
});

test('an impossible shop is hardened into a possible one, and an unproven one into nothing easier', async () => {
  expect((await hardenTo('BBB\n...\nA..', 2)).cost).toBeGreaterThanOrEqual(2);
  await expect(harden(ENDLESS, { signal: AbortSignal.abort() })).rejects.toMatchObject({ code: 'too-large' });
});

test('bad options and other puzzles are refused by name', async () => {
  for (const costs of [undefined, 5, [1.5], [-1], ['5'], Array(2)]) {
    await expect(generate(THIRTEEN, { costs })).rejects.toMatchObject({
      code: 'bad-option',
      message: expect.stringContaining('costs'),
    });
  }
  await expect(generate(THIRTEEN)).rejects.toMatchObject({ code: 'bad-option' });
  await expect(harden(THIRTEEN, { seed: 0.5 })).rejects.toMatchObject({
    code: 'bad-option',
    message: expect.stringContaining('seed'),
  });
  await expect(harden('S.B\nB.E')).rejects.toMatchObject({ code: 'not-a-shop' });
});
