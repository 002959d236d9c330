import { expect, test, vi } from 'vitest';

/** The package with an engine of its own, in which nothing has been solved. */
async function freshPackage() {
  vi.resetModules();
  return import('../../../web/lib/index.js');
}

const GOALS = {
  last: '1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .',
  first: '. 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15',
  spiral: '1 2 3 4/12 13 14 5/11 . 15 6/10 9 8 7',
};
const planOf = (start: string, goal: string) => `${start}/goal:/${goal}`.replaceAll('/', '\n');
// This one takes long enough for both sizes of pattern database.
const HARD = planOf('. 5 15 7/10 6 14 13/3 11 1 9/4 2 8 12', GOALS.last);
const OTHERS = [
  planOf('6 13 5 3/10 4 9 1/15 2 11 12/. 7 14 8', GOALS.first),
  planOf('11 2 10 1/7 13 9 3/15 4 8 14/5 6 . 12', GOALS.spiral),
];

test('a proven route is the same whatever was solved before, or is being solved', async () => {
  const essence = async (solve, memoryLimitMb?: number) => {
    const { status, solution, stats } = await solve(HARD, { memoryLimitMb, timeLimitMs: Infinity });
    return { status, solution, positions: stats.positions, megabytes: stats.peakBytes / 2 ** 20 };
  };
  const first = await freshPackage();
  const cramped = await essence(first.solve, 16);
  const roomy = await essence(first.solve);
  expect([cramped.status, roomy.status]).toEqual(['optimal', 'optimal']);
  expect(cramped.megabytes).toBeLessThan(16);
  expect(roomy.megabytes).toBeGreaterThan(16);
  for (const plan of OTHERS) expect((await first.solve(plan)).status).toBe('optimal');
  expect(await essence(first.solve)).toEqual(roomy);
  expect(await essence(first.solve, 16)).toEqual(cramped);

  const second = await freshPackage();
  expect(await Promise.all([essence(second.solve), essence(second.solve)])).toEqual([roomy, roomy]);
}, 300_000);
