import type { Step } from '../puzzle.js';
import type { ShownAssessment, Session, Assessment } from '../session.js';
import { showSamePosition } from '../apply-change.js';

const withAssessment = (session: Session, change: Partial<ShownAssessment>): Session => ({
  ...session,
  assessment: { ...session.assessment, ...change },
});

/** Adds to what is known of the position that `asked` showed. A hint that is already on show is not changed. */
export function assessmentProgressed(session: Session, asked: Session, news: Assessment): Session {
  if (!showSamePosition(session, asked)) return session;
  const { hint, best } = session.assessment;
  return withAssessment(session, hint > 0 && best ? { ...news, best } : news);
}

export function askForHint(session: Session): Session {
  return withAssessment({ ...session, playing: false }, { hint: session.assessment.hint === 0 ? 1 : 2 });
}

export function pointAt(session: Session, pointedAt: Step | undefined): Session {
  return withAssessment(session, { pointedAt });
}

export function showDistances(session: Session, showsDistances: boolean): Session {
  return { ...session, showsDistances };
}
