import { PlanError } from '../model/plan-error.js';
import type { ShopPlan } from '../model/shop/types.js';
import { checkHints, checkPixels } from '../picture/check-picture.js';
import { sightBoard } from '../picture/sight.js';
import { planOfSketch } from '../picture/sketch.js';
import type { Box, PictureHints, Pixels } from '../picture/types.js';

export interface PictureReading {
  plan: ShopPlan;
  /** The grid's cells, in pixels. */
  box: Box;
  /** False where a person should check the plan against the picture. */
  sure: boolean;
}

function read(image: Pixels, hints: PictureHints): PictureReading {
  checkPixels(image);
  checkHints(hints, image);
  const sighting = sightBoard(image, hints);
  if (!sighting) throw new PlanError('no-board', 'No board of sliding pieces was found in the picture.');
  return { plan: planOfSketch(sighting.sketch), box: sighting.box, sure: sighting.sure };
}

/** Reads the puzzle in a screenshot. Rejects with a `PlanError` if it finds no board. */
export function readPicture(image: Pixels, hints: PictureHints = {}): Promise<PictureReading> {
  return new Promise((resolve) => resolve(read(image, hints)));
}
