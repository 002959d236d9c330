import { record } from '../../../session/actions/history.js';
import { goTo, makeMoves } from '../../../session/actions/playing.js';
import type { Step } from '../../../session/puzzle.js';
import type { Session } from '../../../session/session.js';
import { doneSteps, shownSteps } from '../../../session/shown.js';
import { sharedSteps } from '../../../session/pushes.js';

/**
 * Shows the position after these steps from the start, as one undo step. They become the user's variation unless they
 * are on show already. The map chose them, so the last one is not judged.
 */
export function jumpTo(session: Session, steps: readonly Step[]): Session {
  const areOnShow = sharedSteps(steps, shownSteps(session)) === steps.length;
  const there = areOnShow ? goTo(session, steps.length) : makeMoves(goTo(session, 0), steps);
  return record(session, { ...there.doc, beforeMove: doneSteps(there) });
}
