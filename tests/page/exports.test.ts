import { expect, test } from 'vitest';
import { readPlan } from '../../web/lib/index.js';
import { fileStemOf } from '../../web/page/puzzles/file-stem.js';
import { quantize } from '../../web/page/share/export/quantize.js';
import { fileStem } from '../../web/page/ui/download.js';
import { MOST_FRAMES, storyboard } from '../../web/page/share/export/storyboard.js';

test.each([1, 13, 100, 399, 400, 50_000])(
  'a GIF of %i steps runs from the start to the end within the frame limit',
  (steps) => {
    for (const pace of [0.7, 1, 5]) {
      const moments = storyboard(Array(steps).fill(pace)).map(({ at }) => at);
      expect([moments[0], moments.at(-1)]).toEqual([0, steps]);
      expect(moments).toEqual([...new Set(moments)].sort((a, b) => a - b));
      expect(moments.length).toBeLessThanOrEqual(MOST_FRAMES);
      if (steps < MOST_FRAMES) expect(moments.filter(Number.isInteger)).toHaveLength(steps + 1);
    }
  },
);

test.each([
  ['Ma’s Puzzle', 'mas-puzzle'],
  ['../<b>Café</b>: 2', 'b-café-b-2'],
  ['?!', 'sofa-heist'],
  [undefined, 'sofa-heist'],
])('the title %s names a file %s', (title, stem) => {
  expect(fileStem(title)).toBe(stem);
});

test('plans without a title get file names of their own', () => {
  const stems = ['..\nAA', '...\nAA.', '...\n.AA'].map((text) => fileStemOf(readPlan(text)));
  expect(new Set(stems).size).toBe(3);
  expect(stems[0]).toMatch(/^shop-\w{4}$/);
});

test('a GIF’s palette keeps flat colours exactly, and a small patch that is unlike the rest', () => {
  const shades = Array.from({ length: 20 }, (_, shade) => 0x808080 + shade);
  const picture = Uint32Array.from([
    ...Array(900).fill(0xeef6fa),
    ...Array(500).fill(0x808080),
    ...shades,
    0xff,
  ]);
  expect(quantize([picture], 3).sort()).toEqual([
    [128, 128, 128],
    [250, 246, 238],
    [255, 0, 0],
  ]);
  expect(quantize([Uint32Array.of(1, 1)], 255)).toEqual([[1, 0, 0]]);
});
