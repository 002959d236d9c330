import type { Cell, ShopPlan } from '../../../lib/index.js';
import { piecesOf } from '../../../lib/internal.js';
import type { Tool } from '../../session/puzzle.js';
import { inOrder } from '../../session/words.js';
import { freshLabel, hasRoom, impliedGoal, paint } from './edits.js';
import { cellsOf, emptyGrid, filled, FLOOR, cellKey, minus, plus } from '../../board/geometry.js';

/** Without a label it places a new piece each time. */
type Stamp = [name: string, rows: number, columns: number, label?: string];

/**
 * Places a stamp so that it covers the pressed cell and as much of the drag as it can. A tap places its top left
 * corner, if that fits.
 */
function stampAt(
  plan: ShopPlan,
  [, rows, columns, label = freshLabel(plan)]: Stamp,
  trail: readonly Cell[],
): ShopPlan {
  const dragged = new Set(trail.map(cellKey));
  const covered = (cells: Cell[]): number => cells.filter((cell) => dragged.has(cellKey(cell))).length;
  const shape = cellsOf(emptyGrid(rows, columns), FLOOR);
  const cells = shape
    .map((held) => shape.map((part) => plus(trail[0], minus(part, held))))
    .sort((a, b) => covered(b) - covered(a))
    .find((candidate) => hasRoom(plan, label, candidate));
  if (!cells) return plan;
  return paint({ ...plan, grid: filled(plan.grid, cellsOf(plan.grid, label), FLOOR) }, cells, label);
}

/** Tools that each set down a rectangle, on the keys from 1. */
export function stamps(...list: Stamp[]): Tool<ShopPlan>[] {
  return list.map((stamp, index) => {
    const [name, rows, columns] = stamp;
    const side = Math.max(rows, columns) > 2 ? 7 : 8;
    const [width, height] = [columns * side, rows * side];
    return {
      name,
      key: String(index + 1),
      icon: `M${12 - width / 2} ${12 - height / 2}h${width}v${height}h${-width}z`,
      help: 'Tap the board to set one down.',
      refusal: 'There is no room for that piece there.',
      group: 'stamp',
      previews: true,
      stroke: (plan) => (trail) => stampAt(plan, stamp, trail),
    };
  });
}

/** Sets down the lowest number that the board lacks. */
export function nextTile(plan: ShopPlan): Tool<ShopPlan> {
  const placed = piecesOf(plan.grid);
  const label = inOrder(piecesOf(impliedGoal(plan) ?? []).keys()).find((tile) => !placed.has(tile));
  const [tool] = stamps(['Tile', 1, 1, label]);
  if (label) return { ...tool, help: `Tap where tile ${label} stands.` };
  const help = 'Every tile is placed. Use Swap to change two of them.';
  return { ...tool, help, refusal: help, stroke: (full) => () => full };
}
