import type { Session } from '../session.js';
import { settle } from '../settle.js';
import { shownLine } from '../shown.js';
import { amend } from './history.js';

/** Applies the No spoilers setting, whichever tab changed it. */
export function followNoSpoilers(session: Session, noSpoilers: boolean): Session {
  if (!noSpoilers) return settle(session, { noSpoilers });
  const hiding = settle(session, { noSpoilers, playing: false });
  return shownLine(hiding) ? hiding : amend(hiding, { place: 0 });
}

/** Turning the choice off here also shows what came hidden with the plan on show. */
export function setNoSpoilers(session: Session, noSpoilers: boolean): Session {
  return followNoSpoilers(noSpoilers ? session : reveal(session), noSpoilers);
}

/** Ends a challenge. The route stays hidden from those who want no spoilers. */
export function reveal(session: Session): Session {
  return amend(session, { hidden: 'nothing' });
}
