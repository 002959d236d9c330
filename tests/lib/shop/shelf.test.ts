import { expect, test } from 'vitest';
import { Shelf } from '../../../web/lib/puzzles/shop/shelf.js';

const find = (hash, depth) => ({ hash, depth, layout: [] });
const made = (reach, kinds = [0, 1], finds = []) => ({
  positions: 0,
  finds,
  level: { plan: '', kinds, reach: Uint32Array.from(reach) },
});

test('once graphs prove scarce, a level goes to the shallowest free one, or takes a cheaper level’s', () => {
  const shelf = new Shelf([10, 50, 90], false);
  expect(shelf.offer(1, made([1], [0, 1], [find(1, 95), find(2, 60), find(3, 20)]))).toBe(true);
  expect(shelf.leadFor(0, [])).toBeUndefined();
  expect([shelf.offer(0, made([1])), shelf.offer(0, made([1]))]).toEqual([false, false]);
  expect([shelf.leadFor(0, []).hash, shelf.leadFor(2, []).hash]).toEqual([3, 1]);
  expect(shelf.offer(2, made([1]))).toBe(true);
  expect([shelf.filled, shelf.nextInLine(), shelf.leadFor(1, []).hash]).toEqual([1, [1, 0], 2]);
});

test('levels that cannot be listed are told apart by their pieces alone', () => {
  const shelf = new Shelf([5, 5], false);
  expect([shelf.offer(0, made([])), shelf.offer(1, made([7])), shelf.offer(1, made([], [0]))]).toEqual([
    true,
    false,
    true,
  ]);
});

test('with doors, a level is barred by one that it comes down to', () => {
  const shelf = new Shelf([2, 5], true);
  shelf.offer(0, made([7], [0]));
  expect([shelf.offer(1, made([8, 7])), shelf.offer(1, made([8, 9]))]).toEqual([false, true]);
});
