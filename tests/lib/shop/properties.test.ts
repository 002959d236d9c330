import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze, openBoard, readPlan, solve } from '../../../web/lib/index.js';
import { isSolved, naiveCost, partedPlans, pushed, smallPlans, successors } from './naive.js';

const PATHS = { pushes: /^[UDLR]$/, slides: /^([UDLR])\1*$/, moves: /^[UDLR]+$/ };
const check = (numRuns, claim) =>
  fc.assert(fc.asyncProperty(fc.oneof(smallPlans, partedPlans), claim), { seed: 353, numRuns });

test('solve agrees with a naive solver, and its route replays', async () => {
  const statuses = new Set();
  await check(800, async (plan) => {
    const result = await solve(plan);
    statuses.add(result.status);
    expect(result.cost ?? -1).toBe(naiveCost(plan));
    if (!result.steps) return;
    let grid = plan.grid;
    for (const { piece, path } of result.steps) {
      expect(path).toMatch(PATHS[plan.count]);
      for (const direction of path) grid = pushed(plan, grid, piece, direction);
      if (plan.floor) expect(pushed(plan, grid, piece, path[0])).toBeUndefined();
    }
    expect(isSolved(plan, grid)).toBe(true);
    expect(result.steps).toHaveLength(result.cost);
  });
  expect(statuses).toEqual(new Set(['optimal', 'impossible']));
});

test("a board's legal steps lead where the naive rules do", () =>
  check(400, async (plan) => {
    const board = await openBoard(plan);
    const reached = board.legalSteps().map((step) => String(board.apply(step).plan.grid));
    expect(reached.sort()).toEqual(successors(plan, plan.grid).map(String).sort());
    expect(board.solved).toBe(isSolved(plan, plan.grid));
  }));

test('the hardest start is as far from the goal as the analysis says', () =>
  check(120, async (plan) => {
    const { byDistance, hardest, positions } = await analyze(plan);
    expect(naiveCost(hardest ? readPlan(hardest) : plan)).toBe(byDistance.length - 1);
    // On ice a slide may lead to where there is no way on.
    if (hardest && !plan.floor) expect(byDistance.reduce((sum, count) => sum + count)).toBe(positions);
  }));
