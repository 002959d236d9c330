import { describe, expect, test } from 'vitest';
import { solve } from '../../web/lib/index.js';
import { SECTIONS as CLOCKS } from '../../web/page/puzzles/clocks/gallery.js';
import { SECTIONS as DELIVERIES } from '../../web/page/puzzles/delivery/gallery.js';
import { SECTIONS as SHOPS } from '../../web/page/puzzles/shop/gallery.js';

const SECTIONS = [...SHOPS, ...DELIVERIES, ...CLOCKS];

test('the gallery leads with the classics, and the contest and the other puzzles come last', () => {
  const names = SECTIONS.filter(({ entries }) => entries).map(({ name }) => name);
  expect(names[0]).toBe('Classics');
  expect(names.slice(-3).join()).toMatch(/^FurnitureRobbery.*Express Delivery.*The Clocks/);
});

describe('the gallery states the true optimum', () => {
  test.each(SECTIONS.flatMap(({ entries = [] }) => entries))('$name', async ({ text, cost }) => {
    expect(await solve(text)).toMatchObject(
      cost < 0 ? { status: 'impossible' } : { status: 'optimal', cost },
    );
  });
});
