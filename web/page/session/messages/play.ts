// What Play mode says of the position on show.
import { byDistance, leadsNearer } from '../assess.js';
import { isExact } from '../distances.js';
import { optimumOf } from '../findings.js';
import { answerIn } from '../measure.js';
import type { StepDistance, Puzzle, Step, Unit } from '../puzzle.js';
import type { Distance, Session, Assessment } from '../session.js';
import { doneSteps, hiddenIn, needsHintSearch, shownStep } from '../shown.js';
import { counted, formatNumber, type Sentence } from '../words.js';

export const NOT_YET = '…';

const LAST_MOVE: Record<NonNullable<Assessment['lastMove']>, Sentence> = {
  best: { text: 'That was a best move.', tone: 'good' },
  'part-of-best': { text: 'That is part of a best move.', tone: 'good' },
  'lost-ground': { text: 'That move lost ground.', tone: 'bad' },
  'dead-end': { text: 'That move led into a dead end. Undo takes it back.', tone: 'bad' },
};

interface ProgressText {
  lead: string;
  rest: string;
  lastMove?: Sentence;
}

function describeDistance(distance: Distance | undefined, unit: Unit): string {
  if (!distance) return 'Measuring…';
  const { atLeast, atMost } = distance;
  if (atLeast === Infinity) return 'The goal cannot be reached from here.';
  if (isExact(distance)) return `${counted(atLeast, unit)} to go.`;
  if (atMost === Infinity) return `At least ${counted(atLeast, unit)} to go: only a bound is known.`;
  return `${formatNumber(atLeast)} to ${counted(atMost, unit)} to go: only bounds are known.`;
}

/** In a challenge it does not say by how much the way could be shorter. */
function describeFinish(session: Session, cost: number): string {
  const optimum = optimumOf(session.doc.findings);
  if (optimum === undefined) return 'The shortest way is not known yet.';
  if (cost === optimum) return 'Nobody can do better.';
  if (hiddenIn(session) === 'answer') return 'There is a shorter way.';
  return `The shortest way takes ${formatNumber(optimum)}, so ${formatNumber(cost - optimum)} fewer.`;
}

export function describeCost(cost: number, unit: Unit): string {
  return `${counted(cost, unit)} ${unit.verb ?? 'made'}.`;
}

/** `cost` and `solved` come from the engine's replay of the steps that are done. */
export function progressOf(session: Session, puzzle: Puzzle, cost: number, solved: boolean): ProgressText {
  const unit = puzzle.unit(session.doc.drawing.plan);
  if (solved) return { lead: `Solved in ${counted(cost, unit)}.`, rest: describeFinish(session, cost) };
  const made = unit.verb ?? 'made';
  const help = shownStep(session) === 0 ? puzzle.hand.help(session.doc.drawing.plan) : undefined;
  if (hiddenIn(session) === 'answer') return { lead: describeCost(cost, unit), rest: help ?? '' };
  const { lastMove } = session.assessment;
  const distance = (shownStep(session) === 0 && answerIn(session)) || session.assessment.distance;
  return {
    lead: describeDistance(distance, unit),
    rest: help ?? `${formatNumber(cost)} ${made} so far.`,
    lastMove: lastMove && LAST_MOVE[lastMove],
  };
}

export function hintOf(session: Session, puzzle: Puzzle): string | undefined {
  const { hint, best, distance } = session.assessment;
  if (hint === 0) return undefined;
  if (best === undefined) return 'Thinking…';
  if (needsHintSearch(session)) return 'Searching for up to a minute…';
  if (best === null)
    return distance?.atLeast === Infinity
      ? 'No move leads to the goal.'
      : 'The search ended without finding a way.';
  const { plan } = session.doc.drawing;
  return hint === 1
    ? puzzle.hand.describeHint(best, plan)
    : `${puzzle.describeStep(best, plan, doneSteps(session))}.`;
}

function labelOf(distance: Distance | undefined): string {
  if (!distance) return NOT_YET;
  if (distance.atLeast === Infinity) return '∞';
  if (isExact(distance)) return String(distance.atLeast);
  return distance.atMost === Infinity ? `≥${distance.atLeast}` : `${distance.atLeast}–${distance.atMost}`;
}

/**
 * Every legal step with its distance, if the user asked for them. They keep the order on show, or else have the best
 * first.
 */
export function stepDistancesOf(
  { showsDistances, assessment, doc }: Session,
  order: 'listed' | 'best-first',
): StepDistance<Step>[] | undefined {
  const { legalSteps, remaining } = assessment;
  if (!showsDistances || !legalSteps || doc.mode !== 'play') return undefined;
  return (order === 'listed' ? legalSteps : legalSteps.toSorted(byDistance)).map(
    ({ step, cost = 0, distance }) => ({
      step,
      distance: labelOf(distance),
      best: remaining !== undefined && leadsNearer(cost, distance, remaining.atLeast),
    }),
  );
}
