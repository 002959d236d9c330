// What a session shows. Whatever is hidden is left out here, so a view that reads these cannot give it away.
import type { Route, ShopStep } from '../../lib/index.js';
import { cacheByOwner } from './cached.js';
import type { Findings } from './findings.js';
import { partedAt, stepsWithin } from './pushes.js';
import type { Step } from './puzzle.js';
import type { Hidden, Variation, Session } from './session.js';

const NO_STEPS: readonly Step[] = [];

// These return the same array for the same steps, because a new array makes views redraw and playback jump.
const joinedOnce = cacheByOwner<readonly Step[]>();
const partedOnce = cacheByOwner<readonly Step[]>();

export function hiddenIn({ work, noSpoilers }: Session): Hidden {
  return work.hidden === 'nothing' && noSpoilers ? 'route' : work.hidden;
}

export function shownFindings(session: Session): Findings | undefined {
  return hiddenIn(session) === 'answer' ? undefined : session.work.findings;
}

/** A link's moves are most likely the solver's, and are hidden with them. */
export function shownLine(session: Session): Variation | undefined {
  const { line } = session.work;
  return line?.by === 'link' && hiddenIn(session) !== 'nothing' ? undefined : line;
}

/** The solver's route, while it is what the controls go through. */
export function shownRoute(session: Session): Route | undefined {
  return session.work.line || hiddenIn(session) !== 'nothing' ? undefined : session.work.route;
}

/**
 * The steps that the controls go through. There are none until the engine is there to place the pieces.
 * A checked list keeps its own numbering, and other moves are grouped by the plan's count.
 */
export function shownSteps(session: Session): readonly Step[] {
  const [{ rules, work }, line] = [session, shownLine(session)];
  const { plan } = work.drawing;
  if (!rules) return NO_STEPS;
  if (!line) return shownRoute(session)?.steps ?? NO_STEPS;
  if (line.by === 'check' || plan.kind !== 'shop') return line.steps;
  const steps = joinedOnce(line, plan.count, () => rules.join(plan, line.steps as ShopStep[]));
  return partedOnce(steps, work.place, () => partedAt(steps, work.place));
}

/** How many of them are done. */
export function shownStep(session: Session): number {
  return stepsWithin(shownSteps(session), session.work.place);
}

export function doneSteps(session: Session): readonly Step[] {
  return shownSteps(session).slice(0, shownStep(session));
}

/** A route that was found while a longer one is being watched. */
export function shorterRoute(session: Session): Route | undefined {
  const [best, shown] = [session.work.findings?.best, shownRoute(session)];
  return best && shown && best.cost < shown.cost ? best : undefined;
}
