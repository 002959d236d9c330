import { describe, expect, test, vi } from 'vitest';
import { openSearch } from '../../../web/lib/api/search.js';
import { loadEngine } from '../../../web/lib/engine/load.js';
import { analyze, leastPushes, openBoard, readPlan, solve } from '../../../web/lib/index.js';
import { CROWDED, ENDLESS, KLOTSKI, THIRTEEN } from './plans.js';

test('a stopped search gives its best route and its bound, which only ever close in', async () => {
  const stop = new AbortController();
  const reports = [];
  const onProgress = (progress) => {
    if (progress.best) reports.push(progress);
    if (reports.length === 4) stop.abort();
  };
  const result = await solve(ENDLESS, { signal: stop.signal, onProgress });
  expect(result).toMatchObject({ status: 'feasible', stoppedBy: 'abort', cost: reports[3].best.cost });
  expect(result.lowerBound).toBeLessThan(result.cost);
  expect((await openBoard(ENDLESS)).check(result.solution).board.solved).toBe(true);
  for (const [index, later] of reports.slice(1).entries()) {
    expect(later.lowerBound).toBeGreaterThanOrEqual(reports[index].lowerBound);
    expect(later.best.cost).toBeLessThanOrEqual(reports[index].best.cost);
  }
});

test('a signal that has already fired stops the search before it starts', async () => {
  const result = await solve(THIRTEEN, { signal: AbortSignal.abort() });
  expect(result).toMatchObject({ status: 'unknown', stoppedBy: 'abort', lowerBound: 4 });
});

test('a timer fires during an endless search', async () => {
  const result = await solve(ENDLESS, { timeLimitMs: Infinity, signal: AbortSignal.timeout(30) });
  expect(result.stoppedBy).toBe('abort');
});

test('the time limit is named', async () => {
  expect((await solve(ENDLESS, { timeLimitMs: 20 })).stoppedBy).toBe('time');
});

test("the contest's 64 MB are enough for a shop of 2.4 million positions", async () => {
  const result = await solve(CROWDED, { memoryLimitMb: 64 });
  expect(result).toMatchObject({ status: 'optimal', cost: 27 });
  expect(result.stats.peakBytes).toBeLessThanOrEqual(64 * 2 ** 20);
});

test('a search that ran out of memory goes on when it is given more', async () => {
  const search = await openSearch(readPlan('I...FF\nIBBBFF\nEGGCCH\nEGG.CH\nDD.AAA'));
  const stopped = await search.run({ memoryLimitMb: 0.25 });
  expect(stopped).toMatchObject({ status: 'unknown', stoppedBy: 'memory' });
  expect(stopped.stats.peakBytes).toBeLessThanOrEqual(2 ** 18);
  expect(await search.run()).toMatchObject({ status: 'optimal', cost: 321 });
  search.close();
});

describe("the engine's memory", () => {
  test('does not grow from call to call', async () => {
    const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow');
    const round = async () => {
      await solve('BBCCDE\nFFGGDE\n....HH\nXX.YY.\nAAANN.');
      await analyze(KLOTSKI);
      await solve(ENDLESS, { signal: AbortSignal.abort() });
    };
    // A new engine, since an earlier test may have left this one with room to spare.
    await breakEngine();
    await round();
    await round();
    expect(grow).toHaveBeenCalled();
    grow.mockClear();
    for (let count = 0; count < 15; count++) await round();
    expect(grow).not.toHaveBeenCalled();
    grow.mockRestore();
  });

  test('may be refused by the system, and the next call works', async () => {
    await breakEngine();
    const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
      throw new RangeError('Out of memory');
    });
    expect((await solve(CROWDED)).stoppedBy).toBe('memory');
    expect(await analyze(CROWDED)).toMatchObject({ complete: false, stoppedBy: 'memory' });
    grow.mockRestore();
    expect(await leastPushes(CROWDED.split('\n'))).toBe(27);
  });

  test('is replaced after the engine aborts', async () => {
    const before = await loadEngine();
    expect(await breakEngine()).toMatchObject({ status: 'unknown', stoppedBy: 'memory' });
    expect(await loadEngine()).not.toBe(before);
    expect((await solve(THIRTEEN)).cost).toBe(13);
  });
});

/** Makes one search fail as a small allocation does. */
async function breakEngine() {
  const engine = await loadEngine();
  engine.ShopSolver.prototype.advance = () => {
    throw new WebAssembly.RuntimeError('Aborted(). Build with -sASSERTIONS for more info.');
  };
  return solve(THIRTEEN);
}

test.each([
  { timeLimitMs: -1 },
  { timeLimitMs: NaN },
  { timeLimitMs: '5' },
  { memoryLimitMb: 0 },
  { memoryLimitMb: NaN },
  { count: 'hops' },
  { signal: true },
  { onProgress: 1 },
])('the option %o is refused by name', async (options) => {
  const refusal = {
    name: 'PlanError',
    code: 'bad-option',
    message: expect.stringContaining(Object.keys(options)[0]),
  };
  await expect(solve(THIRTEEN, options)).rejects.toMatchObject(refusal);
  await expect(analyze(THIRTEEN, options)).rejects.toMatchObject(refusal);
});

test('the engine checks what comes through its bindings', async () => {
  const engine = await loadEngine();
  const sound = {
    rows: 2,
    columns: 1,
    cells: [-1, 0],
    goal: [],
    exit: 0,
    gates: [],
    rails: [0],
    sofa: 0,
    count: 0,
    groups: [-1],
    doors: [],
    partitionsRight: [],
    partitionsBelow: [],
    ice: false,
  };
  for (const spoiled of [
    { rows: 1e9 },
    { cells: [0, 7] },
    { gates: [-1] },
    { partitionsRight: [2] },
    { partitionsBelow: [-1] },
    { ice: true },
    { sofa: 3 },
    { groups: [0, 0] },
    { exit: -1, doors: [5, 0, 0, 0] },
    { exit: -1, doors: [0, 0, 0, 99] },
    { exit: -1, doors: [0, 0] },
    { exit: NaN, count: 9 },
  ]) {
    const shop = new engine.Shop({ ...sound, ...spoiled });
    expect(shop.fault()).not.toBe('');
    shop.delete();
  }
  const shop = new engine.Shop(sound);
  const board = new engine.ShopBoard(shop);
  shop.delete();
  expect([board.move(5, 'U').kind, board.move(0, 'X').kind, board.stepsOf(-1)]).toEqual([
    'malformed',
    'malformed',
    '',
  ]);
  expect(board.move(0, 'U')).toBeUndefined();
  board.delete();
});
