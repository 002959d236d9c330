import type { Session, PuzzleDocument } from '../session.js';
import { applyChange } from '../apply-change.js';

const MOST_UNDO_STEPS = 500;

/** Changes the document without making an undo step. */
export function amend(
  session: Session,
  change: Partial<PuzzleDocument>,
  rest: Partial<Session> = {},
): Session {
  return applyChange(session, { ...rest, doc: { ...session.doc, ...change } });
}

/** Replaces the document, as one undo step. */
export function record(session: Session, doc: PuzzleDocument, rest: Partial<Session> = {}): Session {
  const past = [...session.past, session.doc].slice(-MOST_UNDO_STEPS);
  const lastId = Math.max(session.lastId, doc.id);
  return applyChange(session, { playing: false, typing: undefined, ...rest, doc, past, future: [], lastId });
}

/** Undo and redo within one document keep the present mode and what is hidden. Another document brings its own. */
function restore(
  session: Session,
  target: PuzzleDocument,
  past: Session['past'],
  future: Session['future'],
): Session {
  const { id, mode, hidden } = session.doc;
  const staying = target.id === id;
  return applyChange(session, {
    doc: staying ? { ...target, mode, hidden } : target,
    past,
    future,
    playing: false,
    typing: undefined,
    showsDistances: staying && session.showsDistances,
  });
}

export function undo(session: Session): Session {
  const { past, doc, future } = session;
  const target = past.at(-1);
  return target ? restore(session, target, past.slice(0, -1), [doc, ...future]) : session;
}

export function redo(session: Session): Session {
  const { past, doc, future } = session;
  const target = future.at(0);
  return target ? restore(session, target, [...past, doc], future.slice(1)) : session;
}
