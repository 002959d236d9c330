import { type Cell, PlanError, type ShopBoard, type ShopStep } from '../../../lib/index.js';
import type { Stroke } from '../../session/puzzle.js';
import { withoutLoops } from '../../session/steps.js';
import { at, isPiece, minus, plus, shiftAlong } from './geometry.js';

function pushed(board: ShopBoard, step: ShopStep): ShopBoard | undefined {
  try {
    return board.apply(step);
  } catch (error) {
    if (error instanceof PlanError) return undefined;
    throw error;
  }
}

/** The directions that shorten a gap, the longer side first. */
function towards({ row, column }: Cell): string[] {
  const vertical = row === 0 ? [] : [row < 0 ? 'U' : 'D'];
  const horizontal = column === 0 ? [] : [column < 0 ? 'L' : 'R'];
  return Math.abs(row) > Math.abs(column) ? [...vertical, ...horizontal] : [...horizontal, ...vertical];
}

/** The piece follows the pointer as far as the engine lets it, and stops at the first obstacle. */
export function grab(start: ShopBoard, held: Cell): Stroke<ShopStep[]> | undefined {
  const piece = at(start.plan.grid, held);
  if (!isPiece(piece)) return undefined;
  let board = start;
  let path = '';
  let seen = 0;

  const pushTowards = (target: Cell): boolean =>
    towards(minus(target, plus(held, shiftAlong(path)))).some((direction) => {
      const after = pushed(board, { piece, path: direction });
      if (after) [board, path] = [after, withoutLoops(path + direction)];
      return after !== undefined;
    });

  return (trail) => {
    for (const cell of trail.slice(seen)) while (pushTowards(cell));
    seen = trail.length;
    return path ? [{ piece, path }] : [];
  };
}

/** A piece that has one way to go goes there: as far as it can where that costs no more, and else one cell. */
export function tap(board: ShopBoard, cell: Cell): ShopStep[] {
  const piece = at(board.plan.grid, cell);
  const legal = isPiece(piece) ? board.legalSteps(piece) : [];
  if (new Set(legal.map(({ path }) => path[0])).size !== 1) return [];
  const straight = legal.filter(({ path }) => path === path[0].repeat(path.length));
  return straight.toSorted((a, b) => b.path.length - a.path.length).slice(0, 1);
}
