import type { PlanError, Result } from '../../../lib/index.js';
import type { StopCause } from '../../../lib/internal.js';
import { keyOf, type Drawing } from '../drawing.js';
import type { Puzzle, Unit } from '../puzzle.js';
import type { Search, Session } from '../session.js';
import { hiddenIn, shownResult } from '../shown.js';
import { counted, formatNumber, withFullStop, type Sentence } from '../words.js';

/** The answer in two parts, each of whole sentences. The lead is set large. */
export interface Verdict {
  lead: string;
  rest: string;
  tone?: 'busy' | 'problem';
}

const STOPPED: Record<StopCause, string> = {
  time: 'The search ran out of time.',
  memory: 'The search ran out of memory.',
  abort: 'The search was stopped.',
};

function needed(lowerBound: number): string {
  return `At least ${formatNumber(lowerBound)} ${lowerBound === 1 ? 'is' : 'are'} needed.`;
}

function neededWithUnit(lowerBound: number, unit: Unit): string {
  return `At least ${counted(lowerBound, unit)} ${lowerBound === 1 ? 'is' : 'are'} needed.`;
}

function placeOf({ line, column, message }: PlanError): string {
  if (line === undefined || /\bline \d/i.test(message)) return '';
  return column === undefined ? `Line ${line}: ` : `Line ${line}, column ${column}: `;
}

export function verdictOnFault(
  { error, in: where }: NonNullable<Drawing['fault']>,
  advice?: string,
): Verdict {
  const message = withFullStop(error.message);
  if (where === 'picture') return { lead: 'Keep drawing.', rest: advice ?? message };
  return { lead: 'Check the text.', rest: placeOf(error) + message, tone: 'problem' };
}

function verdictOnResult(result: Result, unit: Unit): Verdict {
  switch (result.status) {
    case 'optimal':
      return {
        lead: `${counted(result.cost, unit)}.`,
        rest: result.cost === 0 ? 'The goal is already reached.' : 'No shorter way exists.',
      };
    case 'feasible':
      return {
        lead: `${counted(result.cost, unit)} so far.`,
        rest: `${needed(result.lowerBound)} ${STOPPED[result.stoppedBy]}`,
      };
    case 'impossible':
      return { lead: 'Impossible.', rest: withFullStop(result.reason) };
    case 'unknown':
      return {
        lead: 'No route yet.',
        rest: `${neededWithUnit(result.lowerBound, unit)} ${STOPPED[result.stoppedBy]}`,
      };
  }
}

function verdictOnSearch(search: Search, unit: Unit): Verdict {
  switch (search.phase) {
    case 'ended':
      return verdictOnResult(search.result, unit);
    case 'failed':
      return {
        lead: 'The search failed.',
        rest: `${search.message} Your plan is unchanged.`,
        tone: 'problem',
      };
    case 'held':
      return {
        lead: 'Search paused.',
        rest: 'A long search of this plan was left unfinished, so this one waits to be asked.',
      };
    case 'no-plan':
    case 'searching': {
      const { best, lowerBound = 0 } = (search.phase === 'searching' && search.progress) || {};
      if (best)
        return {
          lead: `${counted(best.cost, unit)} so far.`,
          rest: needed(lowerBound),
          tone: 'busy',
        };
      return {
        lead: 'Searching…',
        rest: lowerBound > 0 ? neededWithUnit(lowerBound, unit) : '',
        tone: 'busy',
      };
    }
  }
}

const CHALLENGE: Verdict = {
  lead: 'A challenge.',
  rest: 'The answer is hidden. How short is your way?',
};

/** `puzzle` is undefined while its code loads. */
export function verdictOn(session: Session, puzzle: Puzzle | undefined): Verdict {
  const { fault, plan } = session.work.drawing;
  if (fault) return verdictOnFault(fault, puzzle?.adviseOn?.(fault.error, plan));
  if (hiddenIn(session) === 'answer') return CHALLENGE;
  if (!puzzle) return { lead: 'Loading…', rest: '', tone: 'busy' };
  return verdictOnSearch(session.search, puzzle.unit(plan));
}

/** Compares a pasted `Returns:` line with the answer, in the contest's terms. */
function onExpectation(expected: number, actual: number): Sentence {
  return actual === expected
    ? { text: `“Returns: ${expected}” is right.`, tone: 'good' }
    : { text: `“Returns: ${expected}” is wrong: it should be ${actual}.`, tone: 'bad' };
}

/** For a designer: what the top undo step did, if it was an edit between two proven answers of one unit. */
function onLastEdit({ work, past, future }: Session, puzzle: Puzzle, to: number): Sentence | undefined {
  const before = past.at(-1);
  if (before?.id !== work.id || before.optimum === undefined || future.length > 0) return undefined;
  // Another plan of a pack, or another reading of one text, is no edit.
  if (before.pack?.index !== work.pack?.index || before.drawing.text === work.drawing.text) return undefined;
  const [old, now] = [before.drawing.plan, work.drawing.plan];
  const comparable = old.kind === now.kind && puzzle.unit(old).many === puzzle.unit(now).many;
  if (!comparable || keyOf(before.drawing) === keyOf(work.drawing)) return undefined;
  const name = (cost: number): string => (cost < 0 ? 'no route' : formatNumber(cost));
  return before.optimum === to
    ? { text: 'That edit left the answer as it was.' }
    : { text: `That edit took it from ${name(before.optimum)} to ${name(to)}.` };
}

export function remarksOn(session: Session, puzzle: Puzzle): Sentence[] {
  const { drawing, optimum } = session.work;
  if (drawing.fault) return [];
  const answer = shownResult(session) && optimum;
  return [
    answer === undefined || drawing.expected === undefined
      ? undefined
      : onExpectation(drawing.expected, answer),
    ...(drawing.plan.reading?.remarks ?? []).map((remark) => ({ text: withFullStop(remark) })),
    answer === undefined ? undefined : onLastEdit(session, puzzle, answer),
  ].filter((remark) => remark !== undefined);
}
