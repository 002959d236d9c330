import { PlanError } from '../model/plan-error.js';
import type { ShopPlan } from '../model/shop/types.js';
import { checkHints, checkPixels } from '../picture/check-picture.js';
import { findBoard } from '../picture/find-board.js';
import { planOfSeenBoard } from '../picture/seen-board.js';
import type { Box, PictureHints, Pixels } from '../picture/types.js';

export interface PictureReading {
  plan: ShopPlan;
  /** The grid's cells, in pixels. */
  box: Box;
  /** False where a person should check the plan against the picture. */
  sure: boolean;
  /** The reasons why the reading is not sure, as sentences. */
  doubts: string[];
}

function read(image: Pixels, hints: PictureHints): PictureReading {
  checkPixels(image);
  checkHints(hints, image);
  const found = findBoard(image, hints);
  if (!found) {
    const sought = hints.game ? `for the game ${hints.game}` : 'of sliding pieces';
    throw new PlanError('no-board', `No board ${sought} was found in the picture.`);
  }
  const { board, box, doubts } = found;
  return { plan: planOfSeenBoard(board, hints.game), box, sure: doubts.length === 0, doubts };
}

/** Reads the puzzle in a screenshot. Rejects with a `PlanError` if it finds no board. */
export function readPicture(image: Pixels, hints: PictureHints = {}): Promise<PictureReading> {
  return new Promise((resolve) => resolve(read(image, hints)));
}
