import { writePlan } from '../../lib/index.js';
import type { Opening } from '../session/actions/opening.js';
import { keyOf } from '../session/drawing.js';
import { canBeKept } from './saved-work.js';

/** Equal where keeping one keeps the other. One text may be two puzzles, by its readings, and be alone or in a pack. */
export function identityOf({ drawing, pack, line, hidden = 'nothing' }: Opening): string {
  const plan = keyOf(drawing) ?? writePlan(drawing.plan);
  const texts = pack && canBeKept(pack) ? pack.texts : undefined;
  return JSON.stringify([drawing.text, plan, texts, line?.steps, hidden]);
}
