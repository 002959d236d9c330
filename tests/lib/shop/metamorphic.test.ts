// Rooms too large for the naive solver. Each answer is an interval round the true cost, so a relation between two
// plans can be checked whether or not their searches finish.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../../web/lib/index.js';
import { rooms, successors } from './naive.js';

const FLIPPED = { left: 'right', right: 'left', top: 'top', bottom: 'bottom' };

async function intervalOf(plan) {
  const { status, lowerBound, cost } = await solve(plan, { timeLimitMs: 25 });
  return { least: status === 'impossible' ? Infinity : lowerBound, most: cost ?? Infinity };
}

function mirrored(plan) {
  const flip = (grid) => grid.map((cells) => cells.toReversed());
  const opposite = (column) => plan.grid[0].length - 1 - column;
  const flipDoor = ({ side, first, last, pieces }) => ({
    side: FLIPPED[side],
    ...(FLIPPED[side] === side ? { first: opposite(last), last: opposite(first) } : { first, last }),
    pieces,
  });
  return {
    ...plan,
    grid: flip(plan.grid),
    goal: typeof plan.goal === 'string' ? FLIPPED[plan.goal] : flip(plan.goal),
    gates: plan.gates.map(({ row, column }) => ({ row, column: opposite(column) })),
    ...(plan.doors && { doors: plan.doors.map(flipDoor) }),
  };
}

function withoutLastPiece(plan) {
  const last = plan.grid.flat().sort().at(-1);
  const others = (labels) => labels.filter((label) => label !== last);
  return {
    ...plan,
    grid: plan.grid.map((cells) => cells.map((cell) => (cell === last ? '.' : cell))),
    horizontal: others(plan.horizontal),
    vertical: others(plan.vertical),
    linked: others(plan.linked),
    ...(plan.doors && { doors: plan.doors.map((door) => ({ ...door, pieces: others(door.pieces) })) }),
  };
}

test('flips, an emptier room, one step and a coarser count change the cost only as they may', async () => {
  let routes = 0;
  const claim = async (plan) => {
    const own = await intervalOf(plan);
    const image = await intervalOf(mirrored(plan));
    expect(Math.max(own.least, image.least)).toBeLessThanOrEqual(Math.min(own.most, image.most));
    expect((await intervalOf(withoutLastPiece(plan))).least).toBeLessThanOrEqual(own.most);
    expect((await intervalOf({ ...plan, count: 'moves' })).least).toBeLessThanOrEqual(own.most);

    const pieces = (grid) => new Set(grid.flat()).size;
    const grid = successors(plan, plan.grid).find((next) => pieces(next) === pieces(plan.grid));
    const next = grid ? await intervalOf({ ...plan, grid }) : own;
    expect(next.least).toBeLessThanOrEqual(own.most + 1);
    expect(own.least).toBeLessThanOrEqual(next.most + 1);
    if (own.most > 0 && own.most < Infinity) routes++;
  };
  await fc.assert(fc.asyncProperty(rooms, claim), { seed: 12, numRuns: 60, endOnFailure: true });
  expect(routes).toBeGreaterThan(0);
});
