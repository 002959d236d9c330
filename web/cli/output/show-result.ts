import { openBoard, type Plan, type Result } from '../../lib/index.js';
import type { BoardOf } from '../../lib/internal.js';
import { rendererOf } from './renderers.js';
import { print, type StyledLine, verdict } from './terminal.js';
import { counted, figure, STOPPED_BY } from './words.js';

export function describeResult(plan: Plan, result: Result): StyledLine[] {
  const cost = (number: number) => counted(number, ...rendererOf(plan).unit(plan));
  switch (result.status) {
    case 'optimal':
      return [
        verdict(`${cost(result.cost)} (optimal)`, 'green'),
        ...(result.solution ? [result.solution] : []),
      ];
    case 'feasible':
      return [
        verdict(
          `${cost(result.cost)} (not proven shortest: at least ${figure(result.lowerBound)})`,
          'yellow',
        ),
        result.solution,
        STOPPED_BY[result.stoppedBy],
      ];
    case 'impossible':
      return [verdict('impossible', 'red'), result.reason];
    case 'unknown':
      return [
        verdict(`unknown (no route found yet; any takes at least ${cost(result.lowerBound)})`, 'yellow'),
        STOPPED_BY[result.stoppedBy],
      ];
  }
}

/** How a proven answer compares with the plan's `Returns:` line. */
export function compareWithExpected(plan: Plan, result: Result): StyledLine[] {
  const expected = plan.reading?.expected;
  if (expected === undefined || (result.status !== 'optimal' && result.status !== 'impossible')) return [];
  const agrees = expected === (result.status === 'optimal' ? result.cost : -1);
  return [`This ${agrees ? 'agrees with' : 'differs from'} "Returns: ${expected}".`];
}

export async function printBoards(plan: Plan, result: Result): Promise<void> {
  const renderer = rendererOf(plan);
  await print(['', 'Start', ...renderer.draw(plan, plan)]);
  if (!result.steps) return;
  let board: BoardOf<Plan, unknown> = await openBoard(plan);
  for (const [index, step] of result.steps.entries()) {
    board = board.apply(step);
    await print([
      '',
      `Step ${index + 1}: ${renderer.caption(step, board.plan)}`,
      ...renderer.draw(plan, board.plan, step),
    ]);
  }
}
