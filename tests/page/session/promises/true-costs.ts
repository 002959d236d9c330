// The true costs, found without the page's own measuring.
import { answerTo } from '../../support/fake-tab.js';
import { openBoard, type Plan } from '../../../../web/lib/index.js';

export async function distanceOf(board): Promise<number> {
  if (board.solved) return 0;
  if (!board.courier) return (await answerTo(board.plan)).cost ?? Infinity;
  // A map cannot show an empty-handed courier, so walk it.
  const [seen, queue] = [new Set(), [{ board, cost: 0 }]];
  for (let next; (next = queue.sort((a, b) => b.cost - a.cost).pop());) {
    if (next.board.solved) return next.cost;
    if (seen.has(JSON.stringify(next.board.courier))) continue;
    seen.add(JSON.stringify(next.board.courier));
    for (const step of next.board.legalSteps())
      queue.push({ board: next.board.apply(step), cost: next.cost + step.minutes });
  }
  return Infinity;
}

/** The least that a game which starts with these steps can cost, by trying every next step. */
export async function bestTotal(plan: Plan, steps): Promise<number> {
  const start = await openBoard(plan);
  const here = start.check(steps);
  const ends = [here, ...here.board.legalSteps().map((step) => start.check([...steps, step]))];
  return Math.min(
    ...(await Promise.all(ends.map(async ({ cost, board }) => cost + (await distanceOf(board))))),
  );
}
