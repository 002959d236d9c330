import { describe, expect, test } from 'vitest';
import { solve } from '../../web/lib/index.js';
import { SECTIONS as CLOCKS } from '../../web/page/puzzles/clocks/gallery.js';
import { SECTIONS as DELIVERIES } from '../../web/page/puzzles/delivery/gallery.js';
import { SECTIONS as SHOPS } from '../../web/page/puzzles/shop/gallery.js';

const SECTIONS = [...SHOPS, ...DELIVERIES, ...CLOCKS];

describe('the gallery states the true optimum', () => {
  test.each(SECTIONS.flatMap(({ entries = [] }) => entries))('$name', async ({ text, cost }) => {
    expect(await solve(text)).toMatchObject(
      cost < 0 ? { status: 'impossible' } : { status: 'optimal', cost },
    );
  });
});
