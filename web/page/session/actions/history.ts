import type { Session, Work } from '../session.js';
import { settle } from '../settle.js';

const MOST_UNDO_STEPS = 500;

/** Changes the work without making an undo step. */
export function amend(session: Session, change: Partial<Work>, rest: Partial<Session> = {}): Session {
  return settle(session, { ...rest, work: { ...session.work, ...change } });
}

/** Replaces the work, as one undo step. */
export function record(session: Session, work: Work, rest: Partial<Session> = {}): Session {
  const past = [...session.past, session.work].slice(-MOST_UNDO_STEPS);
  const lastId = Math.max(session.lastId, work.id);
  return settle(session, { playing: false, typing: undefined, ...rest, work, past, future: [], lastId });
}

/** Undo and redo within one document keep the present mode and what is hidden. Another document brings its own. */
function travel(session: Session, target: Work, past: Session['past'], future: Session['future']): Session {
  const { id, mode, hidden } = session.work;
  const staying = target.id === id;
  return settle(session, {
    work: staying ? { ...target, mode, hidden } : target,
    past,
    future,
    playing: false,
    typing: undefined,
    showsChoices: staying && session.showsChoices,
  });
}

export function undo(session: Session): Session {
  const { past, work, future } = session;
  const target = past.at(-1);
  return target ? travel(session, target, past.slice(0, -1), [work, ...future]) : session;
}

export function redo(session: Session): Session {
  const { past, work, future } = session;
  const target = future.at(0);
  return target ? travel(session, target, [...past, work], future.slice(1)) : session;
}
