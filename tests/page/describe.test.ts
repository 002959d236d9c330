import { expect, test } from 'vitest';
import { readPlan } from '../../web/lib/text/read-plan.js';
import { describeGoal } from '../../web/page/puzzles/shop/describe.js';
import { describeRules } from '../../web/page/puzzles/shop/describe-rules.js';
import { ROBOTS } from './support/plans.js';

test.each([
  ['AB/..\ngoal: left', 'the sofa in the left column'],
  ['AB/..\ngoal: ../A.', 'the sofa on its goal'],
  ['AB/..\ngoal: ../BA', 'the sofa and B on their goals'],
  ['puzzle: rush-hour\nXX.B/...B', 'the red car in the right column'],
  ['1 2 3\n4 0 5', 'all 5 pieces on their goals'],
])('the goal of %j is %s', (text, words) => {
  expect(describeGoal(readPlan(text))).toBe(words);
});

test.each([
  ['AA/..\ngoal: bottom', 'Get sofa A to the exit at the bottom in as few pushes as you can: a push moves'],
  ['puzzle: rush-hour\nXX.B\n...B', /red car X to the exit at the right in as few slides .*arrowheads/],
  ['puzzle: klotski\nAABC\nAA..\n....', /sofa A onto its dashed goal in as few moves/],
  ['1 2 3\n4 0 5', /every tile to the cell that is flagged with its number/],
  ['door: top 1 for B\ndoor: left for C\nB.\nCD', /Get B and C out through a door with their mark/],
  ['door: top\nB.\nCD', /Get every piece out through an exit/],
  ['alike: B C\nBC\n..\ngoal:\n..\nB.', /a piece with the flag’s label or mark onto each/],
  [
    'linked: B\nB.B\nAA.\ngates:\n.=.\n...',
    /only sofa A may enter a barred cell; parts with the same label move as one/,
  ],
  [
    ROBOTS,
    /robot A onto its dashed goal .*is ice, .* until something stops it; nothing crosses a thick line/,
  ],
])('the rules of %j say %s', (text, words) => {
  expect(describeRules(readPlan(text))).toMatch(words);
});
