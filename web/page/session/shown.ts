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

export function hiddenIn({ doc, noSpoilers }: Session): Hidden {
  return doc.hidden === 'nothing' && noSpoilers ? 'route' : doc.hidden;
}

export function shownFindings(session: Session): Findings | undefined {
  return hiddenIn(session) === 'answer' ? undefined : session.doc.findings;
}

/** A link's moves are probably the solver's, so they are hidden whenever the solver's route is. */
export function shownVariation(session: Session): Variation | undefined {
  const { variation } = session.doc;
  return variation?.by === 'link' && hiddenIn(session) !== 'nothing' ? undefined : variation;
}

/** The solver's route, while it is what the controls go through. */
export function shownRoute(session: Session): Route | undefined {
  return session.doc.variation || hiddenIn(session) !== 'nothing' ? undefined : session.doc.route;
}

/**
 * The steps that the controls go through. There are none until the engine is there to place the pieces.
 * A checked list keeps its own numbering, and other moves are grouped by the plan's count.
 */
export function shownSteps(session: Session): readonly Step[] {
  const [{ rules, doc }, variation] = [session, shownVariation(session)];
  const { plan } = doc.drawing;
  if (!rules) return NO_STEPS;
  if (!variation) return shownRoute(session)?.steps ?? NO_STEPS;
  if (variation.by === 'check' || plan.kind !== 'shop') return variation.steps;
  const steps = joinedOnce(variation, plan.count, () => rules.join(plan, variation.steps as ShopStep[]));
  return partedOnce(steps, doc.pushesDone, () => partedAt(steps, doc.pushesDone));
}

/** How many of them are done. */
export function shownStep(session: Session): number {
  return stepsWithin(shownSteps(session), session.doc.pushesDone);
}

export function doneSteps(session: Session): readonly Step[] {
  return shownSteps(session).slice(0, shownStep(session));
}

/** A route that was found while a longer one is being watched. */
export function shorterRoute(session: Session): Route | undefined {
  const [best, shown] = [session.doc.findings?.best, shownRoute(session)];
  return best && shown && best.cost < shown.cost ? best : undefined;
}

/** Whether a hint was asked for where the automatic search found neither a route nor a proof that there is none. */
export function needsHintSearch({ assessment: { hint, best, distance, hintSearchEnded } }: Session): boolean {
  const isOpen = distance !== undefined && distance.atLeast > 0 && distance.atLeast < Infinity;
  return hint > 0 && best === null && isOpen && !hintSearchEnded;
}
