import type { ShopStep } from '../../../lib/index.js';
import type { Step } from '../puzzle.js';
import type { Variation, Mode, MoveRules, Session } from '../session.js';
import { applyChange } from '../apply-change.js';
import { doneSteps, shownStep, shownSteps } from '../shown.js';
import { pushesIn, sharedSteps } from '../pushes.js';
import { amend, record } from './history.js';
import { setNoSpoilers } from './spoilers.js';

function stepTo(session: Session, target: number, playing: boolean): Session {
  if (!session.rules) return session;
  const pushesDone = pushesIn(shownSteps(session).slice(0, Math.max(0, target)));
  if (pushesDone === session.doc.pushesDone)
    return playing === session.playing ? session : applyChange(session, { playing });
  return amend(session, { pushesDone, beforeMove: undefined }, { playing });
}

/** Moves along the steps on show, which is no undo step. */
export function goTo(session: Session, target: number): Session {
  return stepTo(session, target, false);
}

export function stepBy(session: Session, steps: number): Session {
  return goTo(session, shownStep(session) + steps);
}

export function togglePlaying(session: Session): Session {
  const [done, total] = [shownStep(session), shownSteps(session).length];
  if (total === 0) return session;
  return session.playing ? goTo(session, done) : stepTo(session, done === total ? 0 : done, true);
}

/** One tick of the playback. */
export function playOn(session: Session): Session {
  const next = shownStep(session) + 1;
  return session.playing ? stepTo(session, next, next < shownSteps(session).length) : session;
}

export function setMode(session: Session, mode: Mode): Session {
  return mode === session.doc.mode ? session : amend(session, { mode });
}

/** Shows the user's own steps at their end, as one undo step. */
export function branch(session: Session, variation: Variation, beforeMove?: readonly Step[]): Session {
  return record(session, {
    ...session.doc,
    variation,
    pushesDone: pushesIn(variation.steps),
    beforeMove,
    listed: true,
  });
}

export function rulesLoaded(session: Session, rules: MoveRules): Session {
  return { ...session, rules };
}

/** Branches off at the position on show. The steps must be legal there. */
export function makeMoves(session: Session, more: readonly Step[]): Session {
  const done = doneSteps(session);
  const { plan } = session.doc.drawing;
  const { rules } = session;
  const all = [...done, ...more];
  // When a move is continued, its loops are removed. If it ends where it began, it is taken back.
  const steps =
    rules && plan.kind === 'shop' ? rules.straighten(plan, rules.join(plan, all as ShopStep[])) : all;
  return setMode(branch(session, { by: 'hand', steps }, done), 'play');
}

/** Goes back to the start of the solver's route. Steps of the user's own are then one undo away. */
export function startAgain(session: Session): Session {
  const { doc } = session;
  if (!doc.variation) return goTo(session, 0);
  const listed = doc.listed && doc.origin === 'user';
  return record(session, { ...doc, variation: undefined, pushesDone: 0, beforeMove: undefined, listed });
}

/**
 * Shows the solver's route at the place where the user's steps left it, since a player has also made them in a game. A
 * shorter route than the one being watched is shown from its start.
 */
export function showSolversRoute(session: Session): Session {
  const { variation, route } = session.doc;
  const shared = variation && route ? sharedSteps(doneSteps(session), route.steps) : 0;
  return goTo(setNoSpoilers(startAgain(session), false), shared);
}
