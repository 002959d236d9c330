import { MAX_PIECES } from '../../model/limits.js';
import { PlanError } from '../../model/plan-error.js';
import { piecesOf } from '../../model/shop/pieces.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { counted } from '../../model/wording.js';
import { doorSetsOf } from './door-sets.js';

/** Refuses a number of pieces that plainly cannot be met, which would otherwise take the whole time limit. */
export function checkPieceCount(like: ShopPlan, pieces: number, costs: readonly number[]): void {
  const refuse = (why: string): never => {
    throw new PlanError('bad-option', `No level like this can have ${counted(pieces, 'piece')}: ${why}.`);
  };
  const cellsOf = piecesOf(like.grid);
  const doorSets = doorSetsOf(like);
  const drawn = typeof like.goal === 'string' ? [] : like.goal.flat();
  const fixed = [...cellsOf.keys()].filter(
    (label) => doorSets.length === 0 && (label === like.sofa || drawn.includes(label)),
  );
  if (pieces < fixed.length) refuse(`the sofa and the pieces that the goal draws are ${fixed.length}`);
  if (pieces < doorSets.length) refuse(`it takes ${doorSets.length} to give each door its own`);

  const sizes = [...cellsOf].filter(([label]) => !fixed.includes(label)).map(([, cells]) => cells.length);
  const room = like.grid.flat().filter((mark) => mark !== '#' && !fixed.includes(mark)).length;
  const most = Math.min(MAX_PIECES, fixed.length + Math.floor(room / Math.min(...sizes)));
  if (pieces > most) refuse(sizes.length > 0 ? `at most ${most} fit` : 'the plan has no furniture to copy');

  const tooLow = costs.find((cost) => cost < pieces);
  if (tooLow !== undefined && doorSets.flatMap((set) => set.pieces).length === cellsOf.size)
    refuse(`each must leave, so the cost is at least ${pieces}, and ${tooLow} was asked for`);
}
