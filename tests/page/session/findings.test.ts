import { expect, test } from 'vitest';
import { mergeFindings } from '../../../web/page/session/findings.js';

const best = { cost: 2, steps: [], solution: 'A-U A-U' };

test('an early route is stored even if a long search finds nothing better', () => {
  const early = { best, lowerBound: 1, tookLong: false };
  expect(mergeFindings(early, { lowerBound: 1, tookLong: true })).toEqual({
    best,
    lowerBound: 1,
    tookLong: true,
  });
});

test('a report that adds nothing leaves the findings as they are', () => {
  const known = { best, lowerBound: 1, tookLong: true };
  expect(mergeFindings(known, { best, lowerBound: 0, tookLong: true })).toBe(known);
});
