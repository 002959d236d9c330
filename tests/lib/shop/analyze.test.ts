import { expect, test } from 'vitest';
import { analyze, openBoard, readPlan, solve } from '../../../web/lib/index.js';
import { openAtlas } from '../../../web/lib/puzzles/shop/atlas.js';
import { countLayers } from '../../../web/lib/puzzles/shop/layers.js';
import { ENDLESS, KLOTSKI, THIRTEEN } from './plans.js';

test('Klotski has 25,955 positions, and its hardest start keeps its settings', async () => {
  const { positions, byDistance, hardest, complete } = await analyze(`title: Klotski\n${KLOTSKI}`, {
    count: 'moves',
  });
  expect([complete, positions, byDistance[0], byDistance.length]).toEqual([true, 25955, 964, 94]);
  expect(readPlan(hardest)).toMatchObject({ title: 'Klotski', count: 'moves' });
  expect((await solve(hardest)).cost).toBe(93);
});

test('an impossible plan has positions but no distances', async () => {
  const analysis = await analyze('BBB\nA..');
  expect(analysis).toMatchObject({ complete: true, positions: 3, byDistance: [], immovable: ['B'] });
  expect(analysis).not.toHaveProperty('hardest');
});

test('at a limit it says how many positions it counted', async () => {
  const analysis = await analyze(ENDLESS, { memoryLimitMb: 2 });
  expect(analysis).toMatchObject({ complete: false, stoppedBy: 'memory', byDistance: [], immovable: [] });
  expect(analysis.positions).toBeGreaterThan(1000);
});

test('only shops are analysed', async () => {
  await expect(analyze('S.B\nB.E')).rejects.toMatchObject({ name: 'PlanError', code: 'not-a-shop' });
});

test('the atlas counts down along the shortest route', async () => {
  const atlas = await openAtlas(readPlan(THIRTEEN));
  let board = await openBoard(THIRTEEN);
  for (const [index, step] of (await solve(THIRTEEN)).steps.entries()) {
    expect(atlas.distanceOf(board.plan.grid)).toBe(13 - index);
    board = board.apply(step);
  }
  atlas.close();
  expect(atlas.distanceOf(board.plan.grid)).toBeUndefined();
});

test('layers are counted from the start, with mirror images apart', async () => {
  expect(await countLayers(readPlan('...\n...\n.A.'), 2)).toEqual({ layers: [1, 3, 3], complete: true });
});
