import { hasRoomToMove, haveSameRules, type Drawing } from '../drawing.js';
import type { Hidden, Session, PuzzleDocument } from '../session.js';
import { searchOf } from '../apply-change.js';
import { record } from './history.js';

/** A document that is in no session yet. Only the drawing has no default. */
export type DocumentInit = Pick<PuzzleDocument, 'drawing'> & Partial<Omit<PuzzleDocument, 'id'>>;

const DEGREES: Hidden[] = ['nothing', 'route', 'answer'];

export function documentOf(init: DocumentInit, id: number): PuzzleDocument {
  const route = init.route ?? init.findings?.best;
  return {
    origin: 'user',
    listed: false,
    hidden: 'nothing',
    mode: 'edit',
    pushesDone: 0,
    ...init,
    route,
    id,
  };
}

export function startSession(doc: PuzzleDocument, rest: Partial<Session> = {}): Session {
  return {
    past: [],
    future: [],
    lastId: doc.id,
    search: searchOf(doc),
    assessment: { hint: 0 },
    check: { text: '' },
    playing: false,
    noSpoilers: false,
    showsDistances: false,
    ...rest,
    doc,
  };
}

/** If this tab last showed the same puzzle with its answer hidden, a new copy hides it too, unless the user drew it. */
export function hiddenOnOpening(
  { doc, past }: Session,
  { drawing, hidden = 'nothing' }: DocumentInit,
): Hidden {
  const copies = [...past, doc].filter((other) => haveSameRules(drawing, other.drawing));
  if (copies.some((copy) => copy.origin === 'user' && copy.hidden === 'nothing')) return hidden;
  const earlier = copies.at(-1)?.hidden ?? 'nothing';
  return DEGREES.indexOf(earlier) > DEGREES.indexOf(hidden) ? earlier : hidden;
}

/** Shows another plan, as one undo step. */
export function open(session: Session, init: DocumentInit): Session {
  const doc = documentOf({ ...init, hidden: hiddenOnOpening(session, init) }, session.lastId + 1);
  return record(session, doc, { showsDistances: false });
}

/** A single stray line is not worth saving, but several lines may be a plan with a typing error. */
export function isWorthListing({ text, plan, fault }: Drawing): boolean {
  return text.trim().includes('\n') || (fault?.in !== 'text' && hasRoomToMove(plan));
}

/** The document for a plan that the user pasted or opened, which goes into their list. */
export function usersDocument(drawing: Drawing): DocumentInit {
  return { drawing, listed: isWorthListing(drawing) };
}
