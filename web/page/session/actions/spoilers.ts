import type { Session } from '../session.js';
import { applyChange } from '../apply-change.js';
import { shownVariation } from '../shown.js';
import { amend } from './history.js';

/** Applies the No spoilers setting, whichever tab changed it. */
export function followNoSpoilers(session: Session, noSpoilers: boolean): Session {
  if (!noSpoilers) return applyChange(session, { noSpoilers });
  const hiding = applyChange(session, { noSpoilers, playing: false });
  return shownVariation(hiding) ? hiding : amend(hiding, { pushesDone: 0 });
}

/** Turning the setting off also reveals whatever was hidden when the plan on show was opened. */
export function setNoSpoilers(session: Session, noSpoilers: boolean): Session {
  return followNoSpoilers(noSpoilers ? session : reveal(session), noSpoilers);
}

/** Ends a challenge. The route stays hidden from those who want no spoilers. */
export function reveal(session: Session): Session {
  return amend(session, { hidden: 'nothing' });
}
