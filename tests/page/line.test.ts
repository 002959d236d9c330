import { expect, test } from 'vitest';
import { goTo, shorterRoute, startLine, steps } from '../../web/page/app/line.js';
import { solving } from '../../web/page/app/solving.js';

function report(paths: string) {
  const route = [...paths].map((path) => ({ piece: 'A', path }));
  const best = { cost: route.length, steps: route, solution: paths };
  solving.value = { phase: 'searching', progress: { positions: 1, lowerBound: 1, best } };
}

test('a shorter route takes over at the start, and is only offered in mid-route', () => {
  startLine();
  report('LRLRUU');
  report('LRUU');
  expect(steps.value).toHaveLength(4);

  goTo(1);
  report('UU');
  expect(steps.value).toHaveLength(4);
  expect(shorterRoute.value?.cost).toBe(2);

  goTo(0);
  expect(steps.value).toHaveLength(2);
  expect(shorterRoute.value).toBeUndefined();
});
