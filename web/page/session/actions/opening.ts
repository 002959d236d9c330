import { hasRoomToMove, haveSameRules, type Drawing } from '../drawing.js';
import type { Hidden, Session, Work } from '../session.js';
import { searchOf } from '../settle.js';
import { record } from './history.js';

/** A work that is in no session yet. Only the drawing has no default. */
export type NewWork = Pick<Work, 'drawing'> & Partial<Omit<Work, 'id'>>;

const DEGREES: Hidden[] = ['nothing', 'route', 'answer'];

export function workOf(opening: NewWork, id: number): Work {
  const route = opening.route ?? opening.findings?.best;
  return { origin: 'user', listed: false, hidden: 'nothing', mode: 'edit', place: 0, ...opening, route, id };
}

export function startSession(work: Work, rest: Partial<Session> = {}): Session {
  return {
    past: [],
    future: [],
    lastId: work.id,
    search: searchOf(work),
    advice: { hint: 0 },
    check: { text: '' },
    playing: false,
    noSpoilers: false,
    showsChoices: false,
    ...rest,
    work,
  };
}

/** If this tab last showed the same puzzle with its answer hidden, a new copy hides it too, unless the user drew it. */
export function hiddenOnOpening({ work, past }: Session, { drawing, hidden = 'nothing' }: NewWork): Hidden {
  const copies = [...past, work].filter((other) => haveSameRules(drawing, other.drawing));
  if (copies.some((copy) => copy.origin === 'user' && copy.hidden === 'nothing')) return hidden;
  const earlier = copies.at(-1)?.hidden ?? 'nothing';
  return DEGREES.indexOf(earlier) > DEGREES.indexOf(hidden) ? earlier : hidden;
}

/** Shows another plan, as one undo step. */
export function open(session: Session, opening: NewWork): Session {
  const work = workOf({ ...opening, hidden: hiddenOnOpening(session, opening) }, session.lastId + 1);
  return record(session, work, { showsChoices: false });
}

/** A stray line of text is no plan, but several lines may be one with a slip in it. */
export function isWorthListing({ text, plan, fault }: Drawing): boolean {
  return text.trim().includes('\n') || (fault?.in !== 'text' && hasRoomToMove(plan));
}

/** The document for a plan that the user pasted or opened, which goes into their list. */
export function brought(drawing: Drawing): NewWork {
  return { drawing, listed: isWorthListing(drawing) };
}
