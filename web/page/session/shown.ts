// What a session shows. Whatever is hidden is left out here, so a view that reads these cannot give it away.
import type { Result, Route } from '../../lib/index.js';
import type { Step } from './puzzle.js';
import type { Hidden, Line, Session } from './session.js';

const NO_STEPS: readonly Step[] = [];

export function hiddenIn({ work, noSpoilers }: Session): Hidden {
  return work.hidden === 'nothing' && noSpoilers ? 'route' : work.hidden;
}

/** The search's result, hidden or not. */
export function resultOf({ search }: Session): Result | undefined {
  return search.phase === 'ended' ? search.result : undefined;
}

/** The shortest route that the search has found, hidden or not. */
export function bestRouteOf({ search }: Session): Route | undefined {
  if (search.phase === 'searching') return search.progress?.best;
  return search.phase === 'ended' && search.result.steps ? search.result : undefined;
}

export function shownResult(session: Session): Result | undefined {
  return hiddenIn(session) === 'answer' ? undefined : resultOf(session);
}

/** Undefined unless a route is proven shortest. */
export function shownOptimum(session: Session): number | undefined {
  const result = shownResult(session);
  return result?.status === 'optimal' ? result.cost : undefined;
}

/** A link's moves are most likely the solver's, and are hidden with them. */
export function shownLine(session: Session): Line | undefined {
  const { line } = session.work;
  return line?.by === 'link' && hiddenIn(session) !== 'nothing' ? undefined : line;
}

/** The solver's route, while it is what the controls go through. */
export function shownRoute(session: Session): Route | undefined {
  return session.work.line || hiddenIn(session) !== 'nothing' ? undefined : session.work.route;
}

/** The steps that the controls go through. */
export function shownSteps(session: Session): readonly Step[] {
  return shownLine(session)?.steps ?? shownRoute(session)?.steps ?? NO_STEPS;
}

/** How many of them are done. */
export function shownStep(session: Session): number {
  return Math.min(session.work.step, shownSteps(session).length);
}

export function doneSteps(session: Session): readonly Step[] {
  return shownSteps(session).slice(0, session.work.step);
}

/** A route that was found while a longer one is being watched. */
export function shorterRoute(session: Session): Route | undefined {
  const [best, shown] = [bestRouteOf(session), shownRoute(session)];
  return best && shown && best.cost < shown.cost ? best : undefined;
}
