import type { ShopPlan } from '../../../../lib/index.js';
import { gameOf, piecesOf } from '../../../../lib/internal.js';
import { hasDoors } from '../doors.js';
import { drawnGoal, freshLabel } from '../edits.js';
import { at, cellsOf, filled, FLOOR, plus } from '../../../board/geometry.js';

/** One of each shape is enough, since a new level may have any number, turned too. The first is the sofa's. */
const SHAPES: Partial<Record<string, string[]>> = {
  shop: ['xxx', 'xx', 'xxx', 'xx x.'],
  'rush-hour': ['xx', 'xx', 'xxx'],
  klotski: ['xx xx', 'xx', 'x'],
};

/** The 8-puzzle's. A larger frame has too many positions to list. */
const MOST_TILES = 8;

/** Sets a piece in the first free place from the exit row of Rush Hour on, since the red car must stand there. */
function withPiece(plan: ShopPlan, label: string, shape: string): ShopPlan {
  const cells = cellsOf(
    shape.split(' ').map((row) => [...row]),
    'x',
  );
  const isAbove = ({ row }: { row: number }): number => Number(row < Math.floor((plan.grid.length - 1) / 2));
  const place = cellsOf(plan.grid, FLOOR)
    .sort((a, b) => isAbove(a) - isAbove(b))
    .map((corner) => cells.map((cell) => plus(corner, cell)))
    .find((covered) => covered.every((cell) => at(plan.grid, cell) === FLOOR));
  return place ? { ...plan, grid: filled(plan.grid, place, label) } : plan;
}

/** An empty board with its game's usual pieces on it, as a model for new levels. Undefined for any other plan. */
export function withUsualPieces(empty: ShopPlan): ShopPlan | undefined {
  if (piecesOf(empty.grid).size > 0 || hasDoors(empty)) return undefined;
  const game = gameOf(empty);
  const goal = drawnGoal(empty);
  if (game.name === 'tiles' && goal) {
    const grid = goal.map((cells, row) =>
      cells.map((cell, column) => (cell === FLOOR ? empty.grid[row][column] : cell)),
    );
    return piecesOf(goal).size <= MOST_TILES ? { ...empty, grid } : undefined;
  }
  const [sofa, ...others] = SHAPES[game.name] ?? [];
  if (!sofa) return undefined;
  const plan = others.reduce(
    (sofar, shape) => withPiece(sofar, freshLabel(sofar), shape),
    withPiece(empty, empty.sofa, sofa),
  );
  const { horizontal, vertical } = game.rules(plan.grid, plan.sofa);
  return { ...plan, horizontal, vertical };
}
