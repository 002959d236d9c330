import { expect, test } from 'vitest';
import { quantile, range } from '../../../web/lib/picture/numbers.js';
import { Random } from './support/canvas.js';

test('a quantile is what sorting would give, also among equal values', () => {
  const random = new Random(1);
  for (let length = 1; length < 200; length++) {
    const values = range(length).map(() => random.below(1 + (length % 40)));
    const share = random.pick([0, 0.25, 0.5, 0.85, 1]);
    expect(quantile(values, share)).toBe(values.toSorted((a, b) => a - b)[Math.round(share * (length - 1))]);
  }
});
