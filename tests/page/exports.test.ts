import { expect, test } from 'vitest';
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
