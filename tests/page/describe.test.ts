import { expect, test } from 'vitest';
import { readPlan } from '../../web/lib/text/read-plan.js';
import { describeGoal } from '../../web/page/puzzles/shop/describe.js';

test.each([
  ['AB/..\ngoal: left', 'the sofa in the left column'],
  ['AB/..\ngoal: ../A.', 'the sofa on its goal'],
  ['AB/..\ngoal: ../BA', 'the sofa and B on their goals'],
  ['1 2 3\n4 0 5', 'all 5 pieces on their goals'],
])('the goal of %j is %s', (text, words) => {
  expect(describeGoal(readPlan(text))).toBe(words);
});
