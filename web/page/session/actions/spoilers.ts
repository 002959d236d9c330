import type { Session } from '../session.js';
import { settle } from '../settle.js';
import { shownLine } from '../shown.js';
import { amend } from './history.js';

/** The standing choice. Turning it off also shows what came hidden with the plan. */
export function setNoSpoilers(session: Session, noSpoilers: boolean): Session {
  if (!noSpoilers) return amend(session, { hidden: 'nothing' }, { noSpoilers });
  const hiding = settle(session, { noSpoilers, playing: false });
  return shownLine(hiding) ? hiding : amend(hiding, { place: 0 });
}

/** Ends a challenge. The route stays hidden from those who want no spoilers. */
export function reveal(session: Session): Session {
  return amend(session, { hidden: 'nothing' });
}
