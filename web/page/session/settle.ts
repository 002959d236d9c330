// The one place where a change to one part of a session outdates another.
import { keyOf } from './drawing.js';
import type { Budget, Search, Session, Work } from './session.js';
import { bestRouteOf, doneSteps, resultOf, shownStep } from './shown.js';
import { areSameSteps } from './steps.js';

/** What a phone can spare without being asked. */
export const AUTOMATIC_BUDGET: Budget = { timeLimitMs: 5000, memoryLimitMb: 256 };

export function searchOf({ drawing }: Work): Search {
  if (drawing.fault) return { phase: 'no-plan' };
  return { phase: 'searching', request: { budget: AUTOMATIC_BUDGET, resumes: false }, long: false };
}

export function showSamePosition(one: Session, other: Session): boolean {
  return (
    keyOf(one.work.drawing) === keyOf(other.work.drawing) && areSameSteps(doneSteps(one), doneSteps(other))
  );
}

/** The work takes over what the search has found, but a route that is being watched stays. */
function withFindings(session: Session): Session {
  const { work } = session;
  const [best, result] = [bestRouteOf(session), resultOf(session)];
  const watched = !work.line && (session.playing || shownStep(session) > 0);
  const route = best && !watched && best.cost < (work.route?.cost ?? Infinity) ? best : work.route;
  const optimum =
    result?.status === 'optimal' ? result.cost : result?.status === 'impossible' ? -1 : work.optimum;
  if (route === work.route && optimum === work.optimum) return session;
  return { ...session, work: { ...work, route, optimum } };
}

/** Applies a change, and drops whatever was about another plan or another position. Every action ends here. */
export function settle(before: Session, change: Partial<Session>): Session {
  let next = { ...before, ...change };
  if (keyOf(next.work.drawing) !== keyOf(before.work.drawing)) {
    next = { ...next, search: searchOf(next.work), check: { text: next.check.text }, playing: false };
  }
  next = withFindings(next);
  const stays = next.work.id === before.work.id && showSamePosition(before, next);
  return stays ? next : { ...next, advice: { hint: 0 } };
}
