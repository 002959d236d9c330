import type { PlanError } from '../../../lib/index.js';
import type { StopCause } from '../../../lib/internal.js';
import { puzzleKeyOf, type Drawing } from '../drawing.js';
import { conclusionOf, optimumOf, type Conclusion } from '../findings.js';
import type { Puzzle, Unit } from '../puzzle.js';
import type { Session, PuzzleDocument } from '../session.js';
import { hiddenIn, shownFindings } from '../shown.js';
import { counted, formatNumber, withFullStop, type Sentence } from '../words.js';

/** The answer in two parts, each of whole sentences. The lead is set large. */
export interface AnswerText {
  lead: string;
  rest: string;
  tone?: 'busy' | 'problem';
}

const STOPPED: Record<StopCause, string> = {
  time: 'The search ran out of time.',
  memory: 'The search ran out of memory.',
  abort: 'The search was stopped.',
};

function needed(lowerBound: number, unit?: Unit): string {
  const amount = unit ? counted(lowerBound, unit) : formatNumber(lowerBound);
  return `At least ${amount} ${lowerBound === 1 ? 'is' : 'are'} needed.`;
}

function placeOf({ line, column, message }: PlanError): string {
  if (line === undefined || /\bline \d/i.test(message)) return '';
  return column === undefined ? `Line ${line}: ` : `Line ${line}, column ${column}: `;
}

function describeFault({ error, in: where }: NonNullable<Drawing['fault']>, advice?: string): AnswerText {
  const message = withFullStop(error.message);
  if (where === 'choice')
    return { lead: 'Which puzzle?', rest: 'This text can be read in several ways. Choose one.' };
  if (where === 'diagram') return { lead: 'Keep drawing.', rest: advice ?? message };
  return { lead: 'Check the text.', rest: placeOf(error) + message, tone: 'problem' };
}

export function describeConclusion(conclusion: Conclusion, unit: Unit): AnswerText {
  if (conclusion.status === 'impossible')
    return { lead: 'Impossible.', rest: withFullStop(conclusion.reason) };
  return {
    lead: `${counted(conclusion.cost, unit)}.`,
    rest: conclusion.cost === 0 ? 'The goal is already reached.' : 'No shorter way exists.',
  };
}

function describeSearch({ search, doc: { findings } }: Session, unit: Unit): AnswerText {
  const conclusion = conclusionOf(findings);
  if (conclusion) return describeConclusion(conclusion, unit);
  if (search.phase === 'failed')
    return { lead: 'The search failed.', rest: `${search.message} Your plan is unchanged.`, tone: 'problem' };

  const { best, lowerBound = 0 } = findings ?? {};
  const isBusy = search.phase === 'searching';
  const withoutRoute = isBusy ? 'Searching…' : search.phase === 'held' ? 'Search paused.' : 'No route yet.';
  const rest = [
    best ? needed(lowerBound) : lowerBound > 0 && needed(lowerBound, unit),
    search.phase === 'stopped' && STOPPED[search.by],
    search.phase === 'held' &&
      'A long search of this plan was left unfinished, so this one waits to be asked.',
  ];
  return {
    lead: best ? `${counted(best.cost, unit)} so far.` : withoutRoute,
    rest: rest.filter(Boolean).join(' '),
    tone: isBusy ? 'busy' : undefined,
  };
}

const CHALLENGE: AnswerText = {
  lead: 'A challenge.',
  rest: 'The answer is hidden. How short is your way?',
};

/** `puzzle` is undefined while its code loads. */
export function answerTextOf(session: Session, puzzle: Puzzle | undefined): AnswerText {
  const { fault, plan } = session.doc.drawing;
  if (fault) return describeFault(fault, puzzle?.adviseOn?.(fault.error, plan));
  if (hiddenIn(session) === 'answer') return CHALLENGE;
  if (!puzzle) return { lead: 'Loading…', rest: '', tone: 'busy' };
  return describeSearch(session, puzzle.unit(plan));
}

/** Compares a pasted `Returns:` line with the answer, in the contest's terms. */
function onExpectation(
  { drawing: { plan }, expectedIn }: PuzzleDocument,
  expected: number,
  actual: number,
): Sentence {
  const line = `“Returns: ${expected}”`;
  if (actual === expected) return { text: `${line} is right.`, tone: 'good' };
  // Whether there is a route at all does not depend on the count.
  if (plan.kind === 'shop' && expectedIn && expectedIn !== plan.count && expected >= 0 && actual >= 0)
    return { text: `${line} counts ${expectedIn}, so it is not compared.` };
  return { text: `${line} is wrong: it should be ${actual}.`, tone: 'bad' };
}

/** Tells a designer how the last edit changed the answer, if both answers are proven and have the same unit. */
function onLastEdit({ doc, past, future }: Session, puzzle: Puzzle, to: number): Sentence | undefined {
  const before = past.at(-1);
  const from = optimumOf(before?.findings);
  if (before?.id !== doc.id || from === undefined || future.length > 0) return undefined;
  // Switching to another level of a pack, or to another reading of the text, is not an edit.
  if (before.pack?.index !== doc.pack?.index || before.drawing.text === doc.drawing.text) return undefined;
  const [old, now] = [before.drawing.plan, doc.drawing.plan];
  const comparable = old.kind === now.kind && puzzle.unit(old).many === puzzle.unit(now).many;
  if (!comparable || puzzleKeyOf(before.drawing) === puzzleKeyOf(doc.drawing)) return undefined;
  const name = (cost: number): string => (cost < 0 ? 'no route' : formatNumber(cost));
  return from === to
    ? { text: 'That edit left the answer as it was.' }
    : { text: `That edit took it from ${name(from)} to ${name(to)}.` };
}

export function remarksOn(session: Session, puzzle: Puzzle): Sentence[] {
  const { drawing } = session.doc;
  if (drawing.fault) return [];
  const answer = optimumOf(shownFindings(session));
  return [
    answer === undefined || drawing.expected === undefined
      ? undefined
      : onExpectation(session.doc, drawing.expected, answer),
    ...(drawing.plan.reading?.remarks ?? []).map((remark) => ({ text: withFullStop(remark) })),
    answer === undefined ? undefined : onLastEdit(session, puzzle, answer),
  ].filter((remark) => remark !== undefined);
}
