import type { Step } from '../puzzle.js';
import type { Advice, Session, Standing } from '../session.js';
import { showSamePosition } from '../settle.js';

const withAdvice = (session: Session, change: Partial<Advice>): Session => ({
  ...session,
  advice: { ...session.advice, ...change },
});

/** Adds to what is known of the position that `asked` showed. A hint that is on show stays as it is. */
export function advise(session: Session, asked: Session, news: Standing): Session {
  if (!showSamePosition(session, asked)) return session;
  const { hint, best } = session.advice;
  return withAdvice(session, hint > 0 && best ? { ...news, best } : news);
}

export function askForHint(session: Session): Session {
  return withAdvice({ ...session, playing: false }, { hint: session.advice.hint === 0 ? 1 : 2 });
}

export function pointAt(session: Session, pointedAt: Step | undefined): Session {
  return withAdvice(session, { pointedAt });
}

export function showChoices(session: Session, showsChoices: boolean): Session {
  return { ...session, showsChoices };
}
