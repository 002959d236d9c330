import {
  type Cell,
  type Count,
  PlanError,
  type ShopBoard,
  type ShopPlan,
  type ShopStep,
} from '../../../lib/index.js';
import type { Stroke } from '../../session/puzzle.js';
import { at, isPiece, keyOf, minus, NO_SHIFT, plus, shiftAlong, SHIFTS } from './geometry.js';

/** Takes out each stretch of a path that comes back to where it began. */
function withoutLoops(path: string): string {
  let kept = '';
  const places = [keyOf(NO_SHIFT)];
  let place = NO_SHIFT;
  for (const direction of path) {
    place = plus(place, SHIFTS[direction]);
    const earlier = places.indexOf(keyOf(place));
    kept = earlier < 0 ? kept + direction : kept.slice(0, earlier);
    places.length = kept.length;
    places.push(keyOf(place));
  }
  return kept;
}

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

const STRETCHES: Record<Count, RegExp> = { pushes: /./g, slides: /(.)\1*/g, moves: /.+/g };

/** Drags of one piece in a row are one move, and one slide if in one direction. */
export function join(plan: ShopPlan, line: readonly ShopStep[], more: readonly ShopStep[]): ShopStep[] {
  const joined = [...line];
  for (const { piece, path } of more) {
    const continued = joined.at(-1)?.piece === piece ? (joined.pop()?.path ?? '') : '';
    const whole = plan.count === 'moves' ? withoutLoops(continued + path) : continued + path;
    joined.push(...(whole.match(STRETCHES[plan.count]) ?? []).map((stretch) => ({ piece, path: stretch })));
  }
  return joined;
}
