import type { PlanError, Result } from '../../lib/index.js';
import type { StopCause } from '../../lib/internal.js';
import type { Unit } from './puzzle.js';
import type { Drawing } from '../app/drawing.js';
import type { Solving } from '../app/solving.js';
import { counted, formatNumber, withFullStop } from './words.js';

/** The answer as one sentence, in two parts: the lead is set large. */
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
  return `at least ${formatNumber(lowerBound)} ${lowerBound === 1 ? 'is' : 'are'} needed.`;
}

function neededWithUnit(lowerBound: number, unit: Unit): string {
  return `at least ${counted(lowerBound, unit)} ${lowerBound === 1 ? 'is' : 'are'} needed.`;
}

/** A label is all capitals, and keeps them. */
function afterColon(sentence: string): string {
  return sentence.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());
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
        lead: `${counted(result.cost, unit)}:`,
        rest: result.cost === 0 ? 'the goal is already reached.' : 'no shorter way exists.',
      };
    case 'feasible':
      return {
        lead: `${counted(result.cost, unit)} so far;`,
        rest: `${needed(result.lowerBound)} ${STOPPED[result.stoppedBy]}`,
      };
    case 'impossible':
      return { lead: 'Impossible:', rest: afterColon(withFullStop(result.reason)) };
    case 'unknown':
      return {
        lead: 'No route yet;',
        rest: `${neededWithUnit(result.lowerBound, unit)} ${STOPPED[result.stoppedBy]}`,
      };
  }
}

export function verdictOn(solving: Solving, unit: Unit): Verdict {
  switch (solving.phase) {
    case 'ended':
      return verdictOnResult(solving.result, unit);
    case 'failed':
      return {
        lead: 'The search failed.',
        rest: `${solving.message} Your plan is unchanged.`,
        tone: 'problem',
      };
    case 'held':
      return {
        lead: 'Search paused.',
        rest: 'The page closed while it searched this plan, so it has not started again.',
      };
    case 'no-plan':
    case 'searching': {
      const { best, lowerBound = 0 } = (solving.phase === 'searching' && solving.progress) || {};
      if (best)
        return {
          lead: `${counted(best.cost, unit)} so far;`,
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

export const CHALLENGE: Verdict = {
  lead: 'A challenge:',
  rest: 'the answer is hidden. How short is your way?',
};
