// Keeps a session consistent. When its plan or position changes, whatever was about the old one is dropped.
import { puzzleKeyOf } from './drawing.js';
import { conclusionOf, mergeFindings } from './findings.js';
import { areSameSteps } from './pushes.js';
import type { Budget, SearchState, Session, PuzzleDocument } from './session.js';
import { doneSteps, shownRoute } from './shown.js';

/** For a search that the user did not ask for. A phone can spare this much. */
export const AUTOMATIC_BUDGET: Budget = { timeLimitMs: 5000, memoryLimitMb: 256 };

const IDLE: SearchState = { phase: 'idle' };

export function searchOf({ drawing, findings }: PuzzleDocument): SearchState {
  if (drawing.fault || conclusionOf(findings)) return IDLE;
  const request = { budget: AUTOMATIC_BUDGET, resumes: false };
  return { phase: 'searching', request, positions: 0, long: false };
}

export function showSamePosition(one: Session, other: Session): boolean {
  return (
    puzzleKeyOf(one.doc.drawing) === puzzleKeyOf(other.doc.drawing) &&
    areSameSteps(doneSteps(one), doneSteps(other))
  );
}

/**
 * Gives the document whatever these other documents know of its plan. A route that is being watched is not replaced.
 */
function withFindings(session: Session, others: readonly PuzzleDocument[]): Session {
  const { doc } = session;
  const findings = others
    .filter(({ drawing }) => puzzleKeyOf(drawing) === puzzleKeyOf(doc.drawing))
    .reduce((known, other) => mergeFindings(known, other.findings), doc.findings);
  const isWatched = shownRoute(session) && (session.playing || doc.pushesDone > 0);
  const route = isWatched ? doc.route : (findings?.best ?? doc.route);
  if (route === doc.route && findings === doc.findings) return session;
  return { ...session, doc: { ...doc, route, findings } };
}

/** Applies a change, and drops whatever was about another plan or another position. Every action ends here. */
export function applyChange(before: Session, change: Partial<Session>): Session {
  let next = { ...before, ...change };
  if (puzzleKeyOf(next.doc.drawing) === puzzleKeyOf(before.doc.drawing))
    next = withFindings(next, [before.doc]);
  else {
    next = withFindings({ ...next, playing: false }, [...before.past, ...before.future]);
    next = { ...next, search: searchOf(next.doc), check: { text: next.check.text } };
  }
  if (conclusionOf(next.doc.findings)) next = { ...next, search: IDLE };
  const stays = next.doc.id === before.doc.id && showSamePosition(before, next);
  return stays ? next : { ...next, assessment: { hint: 0 } };
}
