import { expect, test } from 'vitest';
import { analyze, explore, generate, harden, openBoard, readPlan, solve } from '../../../web/lib/index.js';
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
  partitions: 'count: slides\nBB.C\n....\nAA..\n....\npartitions:\n...B\n..R.\nB...\n....',
  robots:
    'puzzle: robots\nA....\n.....\n..B..\n.....\ngoal:\n.....\n..A..\n.....\n.....\npartitions:\n.R...\n.....\nB..R.\n.....',
  'doors on ice': 'floor: ice\ndoor: top 2 for B\ndoor: right 3 for C\nDD..\n.B..\nC...\n....',
  'more than 64 cells': `count: slides\ngoal: right\nhorizontal: A B\n${'.........\n'.repeat(3)}AA.......\nBBBB.....${'\n.........'.repeat(3)}`,
};

const COLOURS = `count: moves
door: top 1-3 for A B
door: right 2-4 for C
door: bottom 4-6 for D
AA.BB./...BB./C...../CC.DDD/....../......`.replaceAll('/', '\n');

const ROBOTS = {
  ...readPlan(
    `puzzle: robots\nAB..........${'\n............'.repeat(11)}\ngoal:${'\n............'.repeat(11)}\n...A........`,
  ),
  partitions: [
    { row: 11, column: 3, side: 'right' },
    { row: 4, column: 7, side: 'bottom' },
    { row: 4, column: 7, side: 'right' },
  ],
};

const labelsOf = ({ grid }) => [...new Set(grid.flat())].filter((mark) => !'.#'.includes(mark));

async function expectProven({ plan, cost, solution }) {
  const [result, replay] = [await solve(plan), (await openBoard(plan)).check(solution)];
  expect([result.status, result.cost, replay.cost, replay.board.solved]).toEqual([
    'optimal',
    cost,
    cost,
    true,
  ]);
}

/** The pieces without which the level costs the same, of those that have no door and no part in the goal. */
async function idlePieces({ plan: text, cost }) {
  const plan = readPlan(text);
  const isNeeded = (label) =>
    plan.doors ? plan.doors.some(({ pieces }) => pieces?.includes(label) ?? true) : label === plan.sofa;
  const idle = [];
  for (const label of labelsOf(plan).filter((label) => !isNeeded(label))) {
    const grid = plan.grid.map((row) => row.map((mark) => (mark === label ? '.' : mark)));
    const [horizontal, vertical, linked] = [plan.horizontal, plan.vertical, plan.linked].map((labels) =>
      labels.filter((other) => other !== label),
    );
    if ((await solve({ ...plan, grid, horizontal, vertical, linked })).cost === cost) idle.push(label);
  }
  return idle;
}

async function wholePack(like, options) {
  const pack = await generate(like, { seed: 1, timeLimitMs: 100_000, ...options });
  expect(pack).toEqual({ levels: options.costs.map((cost) => expect.objectContaining({ cost })) });
  for (const level of pack.levels) await expectProven(level);
  return pack.levels;
}

const frameOf = ({ grid, goal, gates, count, sofa, doors, floor, partitions }) => ({
  ...{ goal, gates, count, sofa, floor, partitions },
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
  async (name, like) => {
    const levels = await wholePack(like, { costs: [5, 3, 4, 4] });
    for (const level of levels) {
      expect(frameOf(readPlan(level.plan))).toEqual(frameOf(readPlan(like)));
      if (name !== 'groups') expect(await idlePieces(level)).toEqual([]);
      const graph = await explore(level.plan);
      expect(levels.filter(({ plan }) => graph.positionOf(plan) !== undefined)).toEqual([level]);
      graph.close();
    }
  },
);

test.each([
  ['doors', COLOURS, 9, [9, 14, 14, 20]],
  ['doors, in pushes', COLOURS.replace('moves', 'pushes'), 6, [20, 25]],
  ['rails', RUSH_HOUR, 8, [2, 14]],
  ['a roomy shop', `BB.C....\n...CC...\n${'........\n'.repeat(5)}AAA.....`, 10, [8, 10]],
  ['robots', ROBOTS, 3, [4, 5, 5]],
])('every level has the number of pieces asked for: %s', async (_, like, pieces, costs) => {
  const levels = await wholePack(like, { costs, pieces });
  expect(levels.map(({ plan }) => labelsOf(readPlan(plan)).length)).toEqual(costs.map(() => pieces));
  expect(new Set(levels.map(({ plan }) => plan)).size).toBe(costs.length);
});

test('with a number of pieces, none is idle where that is easily had', async () => {
  for (const level of await wholePack(RUSH_HOUR, { costs: [12, 15], pieces: 8 }))
    expect(await idlePieces(level)).toEqual([]);
});

test.each([
  [COLOURS, 2, 'it takes 3 to give each door its own'],
  [COLOURS, 19, 'at most 18 fit'],
  [COLOURS, 11, 'the cost is at least 11, and 10 was asked for'],
  ['1 2\n3 .', 2, 'the goal draws are 3'],
  ['..\nAA', 2, 'no furniture to copy'],
  [RUSH_HOUR, 0, 'The option pieces must be'],
  [RUSH_HOUR, '8', 'The option pieces must be'],
])('a number of pieces that cannot be met is refused at once: %#', async (like, pieces, message) => {
  await expect(generate(like, { costs: [20, 10], pieces })).rejects.toMatchObject({
    code: 'bad-option',
    message: expect.stringContaining(message),
  });
});

test.each([
  ['no gates', ''],
  ['gates', '\ngates:\n....\n....\n...='],
])('with doors and %s, no piece is kept because it is called A', async (_, gates) => {
  for (const level of await wholePack(`door: top 1 for B\nAA..\n.B..\n....${gates}`, { costs: [1, 4] }))
    expect(await idlePieces(level)).toEqual([]);
});

test.each([
  'door: top 1-2 for B\ndoor: top 1-2 for C',
  'door: top for B\ndoor: top 1-4 for C',
  'door: top 1-2\ndoor: top 1-2 for C',
  'door: top 1-2 for B\ndoor: top 1-2 for C\ndoor: left 1 for C',
])('doors that share an opening each keep a piece: %j', async (doors) => {
  const like = `${doors}\nDD..\n.B.C\n....`;
  for (const { plan } of [...(await wholePack(like, { costs: [4] })), await hardenTo(like, 12)])
    expect(plan).not.toContain('nobody');
});

test('pieces with the same doors are alike, in whatever order the doors are listed', async () => {
  const positionsWith = async (...doors) =>
    (await analyze(`${doors.map((door) => `door: ${door}\n`).join('')}...\nB.C`)).positions;
  const shared = await positionsWith('top 1 for B C', 'left 1 for B C');
  expect(await positionsWith('top 1 for B', 'left 1 for B C', 'top 1 for C')).toBe(shared);
  expect(await positionsWith('top 1 for B C', 'left 1 for B C', 'top 1 for C')).toBe(shared);
});

test('a level that only the bare floor can give gets it from a harder one', async () => {
  await wholePack('BBCC\nAA..\n....', { costs: [1, 2] });
});

test('a level whose graph is too large to list is hardened', async () => {
  const [level] = await wholePack(COLOURS, { costs: [14], pieces: 10 });
  await expectProven(await hardenTo(level.plan, 20));
});

test.each(Object.entries(SHOPS))('a hardened shop has the cost that is claimed: %s', async (_, given) => {
  const { cost } = await solve(given);
  const level = await hardenTo(given, cost + 3);
  expect(level.cost).toBeGreaterThanOrEqual(cost + 3);
  await expectProven(level);
  expect(frameOf(readPlan(level.plan))).toEqual(frameOf(readPlan(given)));
});

test.each([
  ['listed', RUSH_HOUR, [8, 8, 3, 3, 12]],
  ['solved', COLOURS, [12, 12, 16]],
])('a seed gives one pack of %s levels, in whatever order its attempts end', async (_, like, costs) => {
  const options = { costs, seed: 7, timeLimitMs: Infinity };
  const alone = await generate(like, options);
  async function attempt(task, limits) {
    const outcome = await attemptLevel(structuredClone(task), limits);
    await new Promise((resolve) => setTimeout(resolve, 20 - (task.number % 3) * 10));
    return outcome;
  }
  expect(await makePack(like, options, { size: 3, attempt })).toEqual(alone);
  expect(await generate(like, { ...options, seed: 8 })).not.toEqual(alone);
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
    reason: expect.stringContaining('No level was made for 500.'),
  });
  expect(await generate(RUSH_HOUR, { costs: [9], seed: 1, memoryLimitMb: 0.01 })).toEqual({
    levels: [],
    stoppedBy: 'memory',
    reason: expect.stringContaining('No level was made for 9.'),
  });
  expect(await generate(RUSH_HOUR, { costs: [] })).toEqual({ levels: [] });
});

test('with no time, the given plan is the hardest', async () => {
  for (const limit of [{ timeLimitMs: 0 }, { signal: AbortSignal.abort() }]) {
    const level = await harden('title: Mine\nB.\nA.', limit);
    expect([readPlan(level.plan).title, level.cost]).toEqual(['Mine', 2]);
    await expectProven(level);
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
