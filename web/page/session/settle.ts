// Keeps a session consistent: when its plan or position changes, whatever was about the old one is dropped.
import { keyOf } from './drawing.js';
import { conclusionOf, merged } from './findings.js';
import { areSameSteps } from './pushes.js';
import type { Budget, SearchState, Session, Work } from './session.js';
import { doneSteps, shownRoute } from './shown.js';

/** For a search that the user did not ask for. A phone can spare this much. */
export const AUTOMATIC_BUDGET: Budget = { timeLimitMs: 5000, memoryLimitMb: 256 };

const IDLE: SearchState = { phase: 'idle' };

export function searchOf({ drawing, findings }: Work): SearchState {
  if (drawing.fault || conclusionOf(findings)) return IDLE;
  const request = { budget: AUTOMATIC_BUDGET, resumes: false };
  return { phase: 'searching', request, positions: 0, long: false };
}

export function showSamePosition(one: Session, other: Session): boolean {
  return (
    keyOf(one.work.drawing) === keyOf(other.work.drawing) && areSameSteps(doneSteps(one), doneSteps(other))
  );
}

/** The work takes over what is known of its plan from these others. A route that is being watched stays. */
function withFindings(session: Session, others: readonly Work[]): Session {
  const { work } = session;
  const findings = others
    .filter(({ drawing }) => keyOf(drawing) === keyOf(work.drawing))
    .reduce((known, other) => merged(known, other.findings), work.findings);
  const isWatched = shownRoute(session) && (session.playing || work.place > 0);
  const route = isWatched ? work.route : (findings?.best ?? work.route);
  if (route === work.route && findings === work.findings) return session;
  return { ...session, work: { ...work, route, findings } };
}

/** Applies a change, and drops whatever was about another plan or another position. Every action ends here. */
export function settle(before: Session, change: Partial<Session>): Session {
  let next = { ...before, ...change };
  if (keyOf(next.work.drawing) === keyOf(before.work.drawing)) next = withFindings(next, [before.work]);
  else {
    next = withFindings({ ...next, playing: false }, [...before.past, ...before.future]);
    next = { ...next, search: searchOf(next.work), check: { text: next.check.text } };
  }
  if (conclusionOf(next.work.findings)) next = { ...next, search: IDLE };
  const stays = next.work.id === before.work.id && showSamePosition(before, next);
  return stays ? next : { ...next, advice: { hint: 0 } };
}
