// The package under load: many calls at once, and an engine that fails.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadEngine, unlessOutOfMemory } from '../../web/lib/engine/load.js';
import { analyze, readPlan, solve } from '../../web/lib/index.js';
import { openSearch } from '../../web/lib/internal.js';
import { ENDLESS, THIRTEEN } from './shop/plans.js';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('200 calls at once', () => {
  test('run one slice to a task, and none after an abort', async () => {
    const advance = vi.spyOn((await loadEngine()).ShopSolver.prototype, 'advance');
    const stop = new AbortController();
    const calls = Array.from({ length: 200 }, () => solve(ENDLESS, { signal: stop.signal }));
    for (let task = 1; task <= 5; task++) {
      await new Promise(setImmediate);
      expect(advance.mock.calls.length).toBeLessThanOrEqual(task);
    }
    expect(advance).toHaveBeenCalled();
    advance.mockClear();
    stop.abort();
    expect(new Set((await Promise.all(calls)).map(({ stoppedBy }) => stoppedBy))).toEqual(new Set(['abort']));
    expect(advance).not.toHaveBeenCalled();
  });

  test('do not spend their time limits in the queue', async () => {
    // Each slice takes a second, on a clock that otherwise stands still.
    vi.useFakeTimers();
    const { prototype } = (await loadEngine()).ShopSolver;
    const { advance } = prototype;
    const slices = vi.spyOn(prototype, 'advance').mockImplementation(function (...given) {
      const status = advance.apply(this, given);
      vi.advanceTimersByTime(1000);
      return status;
    });
    await Promise.all(Array.from({ length: 200 }, () => solve(THIRTEEN, { timeLimitMs: 500 })));
    expect(slices.mock.calls.filter(([milliseconds]) => milliseconds > 0)).toHaveLength(200);
  });
});

/** A new engine whose memory is used up, and cannot grow. */
async function starveEngine() {
  await replaceEngine();
  const engine = await loadEngine();
  vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('Out of memory');
  });
  const cells = Array(64 * 64).fill(0);
  return {
    engine,
    exhaust: () => {
      for (;;) new engine.DeliveryMap(64, cells);
    },
  };
}

async function replaceEngine() {
  const engine = await loadEngine();
  const trap = () => {
    throw new WebAssembly.RuntimeError('unreachable');
  };
  expect(() => unlessOutOfMemory(engine, trap)).toThrow('unreachable');
}

describe('an allocation that the system refuses', () => {
  test.each([
    ['solve', 'making the shop', solve, (engine) => [engine.Shop.prototype, 'fault']],
    ['solve', 'searching', solve, (engine) => [engine.ShopSolver.prototype, 'advance']],
    ['solve', 'reading the route', solve, (engine) => [engine.ShopSolver.prototype, 'bestSteps']],
    ['analyze', 'making the shop', analyze, (engine) => [engine.Shop.prototype, 'fault']],
    ['analyze', 'reading the counts', analyze, (engine) => [engine.ShopStateSpace.prototype, 'fromGoal']],
  ])('ends %s as memory while %s, and the next call works', async (_call, _when, call, methodOf) => {
    const { engine, exhaust } = await starveEngine();
    vi.spyOn(...methodOf(engine)).mockImplementation(exhaust);
    expect((await call('..\nAA')).stoppedBy).toBe('memory');
    vi.restoreAllMocks();
    expect((await solve(THIRTEEN)).cost).toBe(13);
  });

  test('makes a search that is taken up again start afresh', async () => {
    const { engine, exhaust } = await starveEngine();
    const advance = vi.spyOn(engine.ShopSolver.prototype, 'advance').mockImplementation(exhaust);
    const search = await openSearch(readPlan('..\nAA'));
    expect((await search.run()).stoppedBy).toBe('memory');
    expect(await search.run()).toMatchObject({ status: 'optimal', cost: 1 });
    expect(advance).toHaveBeenCalledOnce();
    search.close();
  });
});

test('an abort with memory to spare is thrown as a bug, and the next call works', async () => {
  await replaceEngine();
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  const engine = await loadEngine();
  const imported = Object.values(instantiate.mock.calls[0][1]).flatMap(Object.values);
  const abort = imported.find(({ name }) => name === '__abort_js');
  vi.spyOn(engine.ShopSolver.prototype, 'advance').mockImplementation(abort);
  await expect(solve(THIRTEEN)).rejects.toThrow('The engine has a bug');
  expect((await solve(THIRTEEN)).cost).toBe(13);
});

test('an impossible shop gets its reason however short the slices are', async () => {
  const { prototype } = (await loadEngine()).ShopSolver;
  const { advance } = prototype;
  vi.spyOn(prototype, 'advance').mockImplementation(function (_milliseconds, bytes) {
    return advance.call(this, 0, bytes);
  });
  expect((await solve('.C...\nBBBB.\n.....\n.AA.D')).proof).toEqual({ kind: 'blockade', pieces: ['B'] });
});
