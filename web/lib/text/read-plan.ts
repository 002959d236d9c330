// Ranks the readings of a text, and chooses among them.
import type { Reading } from '../model/common-types.js';
import { PlanError } from '../model/plan-error.js';
import type { Plan } from '../model/types.js';
import { counted, joined, oneOf, quote } from '../model/wording.js';
import { type Candidate, findCandidates, type Findings } from './candidates.js';
import { plainValue } from './settings.js';
import { errorAt, original, type Span } from './span.js';

const MOST_READINGS = 4;
const NOTES_QUOTED = 5;

interface Ranking {
  /** The plausible ones, likeliest first. */
  offered: Candidate[];
  /** Every sound one, under a name of its own. */
  named: Candidate[];
  refusal?: PlanError;
}

/** Each puzzle that the text plausibly means, likeliest first, at most 4. Throws a `PlanError` if there is none. */
export function readings(text: string): Plan[] {
  const { offered, refusal } = rank(findCandidates(text));
  if (offered.length === 0) refuse(refusal);
  return offered.map((candidate) => planOf(candidate, offered));
}

/**
 * Reads a plan in any of the forms that people paste. `as` is the name of one of its readings.
 * Throws a `PlanError` that names the cause and the place.
 */
export function readPlan(text: string, options?: { as?: string }): Plan {
  // `texts.map(readPlan)` passes a number.
  const name: unknown = options?.as;
  if (name !== undefined && typeof name !== 'string')
    throw new PlanError('bad-option', 'The option as must be the name of a reading.');
  const ranking = rank(findCandidates(text, name !== undefined));
  return planOf(name === undefined ? unasked(ranking) : asked(ranking, name), ranking.offered);
}

/** Reads a plan that may be unfinished: well spelt, but perhaps without a sofa or with a piece in two parts. */
export function readDraft(text: string): Plan {
  const findings = findCandidates(text);
  const ranking = rank(findings);
  const unfinished = findings.candidates.find(
    ({ fault, isLiteral }) =>
      fault && (isLiteral || (fault === ranking.refusal && ranking.offered.length === 0)),
  );
  return planOf(unfinished ?? unasked(ranking), ranking.offered);
}

function unasked({ offered, refusal }: Ranking): Candidate {
  const [first, second] = offered;
  if (!first) refuse(refusal);
  const literal = offered.find(({ isLiteral }) => isLiteral);
  if (literal?.doubt && second) throw literal.doubt;
  if (literal || !second || likelihoodOf(first) > likelihoodOf(second)) return literal ?? first;
  const choices = offered.map(({ name, summary }) => `${name} (${summary})`);
  throw errorAt(
    first.spans.grid[0][0],
    'ambiguous',
    `This text has several readings. Choose ${oneOf(choices)}.`,
  );
}

function asked({ named, offered, refusal }: Ranking, name: string): Candidate {
  const candidate = named.find((other) => other.name === name.toLowerCase());
  if (candidate) return candidate;
  if (offered.length === 0) refuse(refusal);
  const message = `This text has no reading ${quote(name)}. It has ${joined(offered.map((other) => other.name))}.`;
  throw errorAt(offered[0].spans.grid[0][0], 'unknown-reading', message);
}

function refuse(refusal?: PlanError): never {
  throw refusal ?? new PlanError('not-a-plan', 'This is no plan.', { line: 1, column: 1 });
}

function likelihoodOf({ likelihood, way }: Candidate): number {
  return likelihood * way.likelihood;
}

function rank({ candidates, refusal }: Findings): Ranking {
  const sound = candidates.filter(({ fault }) => !fault);
  const needsLastResort = !sound.some(({ way, likelihood }) => likelihood > 0 && !way.isLastResort);
  const usable = sound.filter(({ way }) => needsLastResort || !way.isLastResort);
  // A format's own name goes to the reading that needs no choice, or else to its likeliest.
  usable.sort(
    (a, b) =>
      Number(b.way.isLiteral) - Number(a.way.isLiteral) ||
      Number(b.isLiteral ?? false) - Number(a.isLiteral ?? false) ||
      likelihoodOf(b) - likelihoodOf(a),
  );
  const named: Candidate[] = [];
  for (const candidate of usable) {
    const isTaken = (name: string) => named.some((other) => other.name === name);
    const names = [
      candidate.name,
      `${candidate.name}-${candidate.way.name ?? 'other'}`,
      `${candidate.name}-${named.length}`,
    ];
    named.push({ ...candidate, name: names.find((name) => !isTaken(name)) ?? '' });
  }

  const plausible = named.filter(({ likelihood }) => likelihood > 0);
  const puzzles = plausible.length > 1 ? plausible.map(({ plan }) => JSON.stringify(plan)) : [];
  const distinct = plausible.filter(
    (_, index) => puzzles.indexOf(puzzles[index]) >= index || puzzles.length === 0,
  );
  distinct.sort((a, b) => likelihoodOf(b) - likelihoodOf(a));
  const literal = distinct.slice(MOST_READINGS).filter(({ isLiteral }) => isLiteral);
  return {
    offered: [...distinct.slice(0, MOST_READINGS - literal.length), ...literal],
    named,
    refusal,
  };
}

function planOf(candidate: Candidate, offered: Candidate[]): Plan {
  const { plan, name, way, settings, title, notes } = candidate;
  const reading: Reading = {
    name,
    others: offered.map((other) => other.name).filter((other) => other !== name),
    summary: way.words ? `${candidate.summary}, ${way.words}` : candidate.summary,
    form: candidate.form ?? 'Grid',
    assumptions: [...candidate.assumptions, ...(way.words ? [way.words] : [])],
    remarks: [...remarksOn(notes), ...(candidate.remarks ?? [])],
  };
  if (settings.returns) {
    const { text } = plainValue(settings.returns);
    const number = /^-?\d{1,9}(?!\d)/.exec(text);
    if (number) reading.expected = Number(number[0]);
    else
      reading.remarks.push(
        `${quote(text)} after "${settings.returns.key.text}:" is no number, so it was left out.`,
      );
  }
  return { ...plan, ...(title && { title }), reading };
}

/** Sizes and the numbers of examples go without saying. */
function remarksOn(notes: Span[]): string[] {
  const worded = notes
    .filter(({ text }) => /[^\s\d)x×,;=*_~+-]/.test(text) && !/^sep=/.test(text))
    .sort((a, b) => a.line - b.line);
  if (worded.length === 0) return [];
  const quoted = worded
    .slice(0, NOTES_QUOTED)
    .map((note) => `line ${note.line} (${quote(original(note).trim())})`);
  const more = worded.length > NOTES_QUOTED ? [counted(worded.length - NOTES_QUOTED, 'more line')] : [];
  return [`Left out as no part of the plan: ${joined([...quoted, ...more])}.`];
}
