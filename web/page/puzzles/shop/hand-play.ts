import type { Cell, ShopBoard, ShopPlan, ShopStep } from '../../../lib/index.js';
import type { Stroke } from '../../session/puzzle.js';
import { at, cellsOf, isPiece, minus, plus, sameCell, SHIFTS, towards } from '../../board/geometry.js';
import { HELD_IN_DOORWAY, leaves } from './displacements.js';
import { hasDoors } from './doors.js';

/**
 * The piece follows the pointer as far as the engine lets it, and stops at the first obstacle. It stays in a doorway
 * while the pointer pulls it outwards, and otherwise comes back in.
 */
export function grab(start: ShopBoard, held: Cell): Stroke<ShopStep[]> | undefined {
  const piece = at(start.plan.grid, held);
  if (!isPiece(piece)) return undefined;
  /** The positions that the piece has gone through, without detours, each with the cell that the pointer holds there. */
  const way = [{ board: start, cell: held, path: '' }];
  const grip = minus(held, cellsOf(start.plan.grid, piece)[0]);
  let exit = '';
  let seen = 0;

  const push = (direction: string): boolean => {
    const { board: before, path } = way[way.length - 1];
    const { board, illegal } = before.check([{ piece, path: direction }]);
    if (illegal) return false;
    const corner = cellsOf(board.plan.grid, piece).at(0);
    if (!corner) exit = direction;
    else {
      const cell = plus(corner, grip);
      way.push({ board, cell, path: path + direction });
      way.length = way.findIndex((visited) => sameCell(visited.cell, cell)) + 1;
    }
    return true;
  };
  const follow = (target: Cell): void => {
    const pulls = (): string[] => towards(minus(target, way[way.length - 1].cell));
    if (!pulls().includes(exit)) exit = '';
    while (!exit && pulls().some(push));
  };

  return (trail) => {
    trail.slice(seen).forEach(follow);
    seen = trail.length;
    const path = way[way.length - 1].path + exit;
    return path ? [{ piece, path }] : [];
  };
}

export function slidesFrom(board: ShopBoard, cell: Cell): Map<string, ShopStep> | undefined {
  const piece = at(board.plan.grid, cell);
  if (board.plan.floor !== 'ice' || !isPiece(piece)) return undefined;
  // A direction with no distance means the whole slide. `legalSteps` is not used, since it gives only one of two ways
  // out.
  const slides = Object.keys(SHIFTS).flatMap((direction) => board.check(`${piece}-${direction}`).steps);
  return new Map(slides.map((step) => [step.path[0], step]));
}

export function helpFor(plan: ShopPlan): string {
  if (plan.floor === 'ice') return 'Drag or flick a piece, and it slides until it is stopped.';
  return hasDoors(plan)
    ? 'Drag or tap pieces out through their doors.'
    : 'Drag a piece, or tap one that has only one way.';
}

/**
 * A tap takes a piece out if it can leave in one step. A piece with only one way to go moves that way, as far as it can
 * at a cost of 1.
 */
export function tap(board: ShopBoard, cell: Cell): ShopStep[] {
  const piece = at(board.plan.grid, cell);
  const legal = isPiece(piece) ? board.legalSteps(piece) : [];
  const wayOut = legal.find((step) => leaves(board.plan, [], step));
  if (wayOut) return [wayOut];
  if (new Set(legal.map(({ path }) => path[0])).size !== 1) return [];
  const straight = legal.filter(({ path }) => path === path[0].repeat(path.length));
  return straight.toSorted((a, b) => b.path.length - a.path.length).slice(0, 1);
}

/**
 * A drag has already shown its move, except for the end of a push through a door. Other moves must be animated in full.
 */
export function shareToGlide(
  plan: ShopPlan,
  line: readonly ShopStep[],
  made: readonly ShopStep[],
  dragged: boolean,
): number {
  const last = line.at(-1);
  if (!last || last.piece !== made.at(-1)?.piece) return 0;
  if (dragged) return leaves(plan, line.slice(0, -1), last) ? (1 - HELD_IN_DOORWAY) / last.path.length : 0;
  // If the move undid part of the previous one, the last step does not end with it, and there is nothing to animate.
  const { path } = made[made.length - 1];
  return last.path.endsWith(path) ? path.length / last.path.length : 0;
}
