import type { Cell, ShopPlan } from '../../../lib/index.js';
import { GAMES, guessTileOrder, tileGoal } from '../../../lib/internal.js';
import { at, filled, FLOOR } from '../../board/geometry.js';
import { CellCursor } from '../../board/CellCursor.js';
import type { SelectionProps, Tool } from '../../session/puzzle.js';
import { isSame } from './edits.js';

/** The selection is the cell that was tapped first, by its index in reading order. */
function firstCell({ grid }: ShopPlan, selection: number | undefined): Cell | undefined {
  const columns = grid[0].length;
  if (selection === undefined || selection >= grid.length * columns) return undefined;
  return { row: Math.floor(selection / columns), column: selection % columns };
}

/**
 * Two misread numbers make the usual goal unreachable, so the picture reader guesses another. Once the numbers are
 * swapped back, that guess is replaced. Any other goal stays.
 */
function goalAfterSwap(before: ShopPlan, grid: ShopPlan['grid']): ShopPlan['goal'] {
  if (GAMES.tiles.fit(grid) !== 'exact') return before.goal;
  const [old, now] = [before.grid, grid].map(guessTileOrder);
  const wasGuessed = old.isGuess && isSame(before.goal, tileGoal(before.grid, old.order));
  return wasGuessed && !now.isGuess ? tileGoal(grid, now.order) : before.goal;
}

function swapped(plan: ShopPlan, first: Cell, second: Cell): ShopPlan {
  const [one, other] = [first, second].map((cell) => at(plan.grid, cell) ?? FLOOR);
  if (one === other) return plan;
  const grid = filled(filled(plan.grid, [first], other), [second], one);
  return { ...plan, grid, goal: goalAfterSwap(plan, grid) };
}

function FirstTile({ plan, selection }: SelectionProps<ShopPlan>) {
  const cell = firstCell(plan, selection);
  return cell && <CellCursor cell={cell} isHolding />;
}

export const swapTool: Tool<ShopPlan> = {
  name: 'Swap',
  key: 's',
  icon: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  help: 'Tap two tiles, or drag one onto another or onto the blank.',
  stroke: (plan, start, selection) => (trail) =>
    swapped(plan, start, trail.length > 1 ? trail[trail.length - 1] : (firstCell(plan, selection) ?? start)),
  selectable: {
    after: (plan, [{ row, column }, ...rest], selection) =>
      rest.length > 0 || firstCell(plan, selection) ? undefined : row * plan.grid[0].length + column,
    Highlight: FirstTile,
  },
};
