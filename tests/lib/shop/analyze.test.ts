import { expect, test } from 'vitest';
import { analyze, readPlan, solve } from '../../../web/lib/index.js';
import { countLayers } from '../../../web/lib/puzzles/shop/layers.js';
import { ENDLESS, KLOTSKI } from './plans.js';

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

test('layers are counted from the start, with mirror images apart', async () => {
  expect(await countLayers(readPlan('...\n...\n.A.'), 2)).toEqual({ layers: [1, 3, 3], complete: true });
});
