import { expect, test } from 'vitest';
import { PackLevels } from '../../../web/lib/puzzles/shop/pack-levels.js';
import { explainShortfall } from '../../../web/lib/puzzles/shop/shortfall.js';

const graph = (hash, cost) => ({ hash, cost, kinds: [0, 1], layout: [] });
const outcome = (reach, { kinds = [0, 1], known = [], sourceHash = undefined } = {}) => ({
  positions: 0,
  known,
  made: { level: { plan: '', cost: 0, solution: '' }, kinds, reach: Uint32Array.from(reach), sourceHash },
});

test('once graphs prove scarce, a level goes to the shallowest free one, or takes an easier level’s', () => {
  const pack = new PackLevels([10, 50, 90], false);
  expect(pack.offer(1, outcome([1], { known: [graph(1, 95), graph(2, 60), graph(3, 20)] }))).toBe(true);
  expect(pack.startFor(0, [])).toBeUndefined();
  expect([pack.offer(0, outcome([1])), pack.offer(0, outcome([1]))]).toEqual([false, false]);
  expect([pack.startFor(0, []).hash, pack.startFor(2, []).hash]).toEqual([3, 1]);
  expect(pack.offer(2, outcome([1]))).toBe(true);
  expect([pack.nextInLine(), pack.startFor(1, []).hash]).toEqual([[1, 0], 2]);
});

test('an easier level that keeps failing takes the graph of a harder one, and keeps it', () => {
  const pack = new PackLevels([1, 2], false);
  pack.offer(1, outcome([7]));
  const offers = Array.from({ length: 9 }, () => pack.offer(0, outcome([7])));
  expect([offers[0], offers[8], pack.offer(1, outcome([7]))]).toEqual([false, true, false]);
});

test('levels that cannot be listed are told apart by their pieces alone', () => {
  const pack = new PackLevels([5, 5], false);
  pack.offer(0, outcome([]));
  expect([pack.offer(1, outcome([7])), pack.offer(1, outcome([], { kinds: [0] }))]).toEqual([false, true]);
});

test('on ice, two levels to which no move leads clash only if they are the same', () => {
  const pack = new PackLevels([5, 5], false);
  pack.offer(0, outcome([], { sourceHash: 1 }));
  const offers = [undefined, 1, 2].map((sourceHash) => pack.offer(1, outcome([], { sourceHash })));
  expect(offers).toEqual([false, false, true]);
});

test('with doors, a level clashes with one that remains when some of its pieces have left', () => {
  const pack = new PackLevels([5, 5], true);
  pack.offer(0, outcome([7], { kinds: [0] }));
  expect([pack.offer(1, outcome([8, 7])), pack.offer(1, outcome([8, 9]))]).toEqual([false, true]);
});

test.each([
  [{ wasGaining: true }, /^No level was made for 3 and 7-9\. .* costs 6, .* more time may help\.$/],
  [{}, /costs 6, .* unlikely to help\. Ask for lower costs.* none for 3 .* fewer pieces\.$/],
  [{ deepest: 9, clashedCosts: new Set([3, 7, 8, 9]) }, /^[^.]*\. The search had stopped.* fewer levels/],
  [{ deepest: -1 }, /unlikely to help\. No layout had a route/],
  [{ stoppedBy: 'abort' }, /costs 6, counted in moves\.$/],
])('a short pack says what was reached and what to change: %j', (change, reason) => {
  const known = { count: 'moves', missingCosts: [9, 3, 8, 7, 7], clashedCosts: new Set(), deepest: 6 };
  expect(explainShortfall({ stoppedBy: 'time', wasGaining: false, ...known, ...change })).toMatch(reason);
});
