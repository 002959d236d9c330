// The reader's public functions. They turn a text's meaning into plans, each with an account of how it was read.
import type { Reading } from '../model/common-types.js';
import { PlanError } from '../model/plan-error.js';
import type { Plan } from '../model/types.js';
import { counted, joined, oneOf, quote } from '../model/wording.js';
import { findCases } from './cases.js';
import { keyOf, severalPlans } from './grid/sections.js';
import type { Interpretation, Meaning } from './interpretation.js';
import { meaningOf } from './meaning.js';
import { PUZZLE_NAMES, type PuzzleName } from './named.js';
import { attempt, succeeded } from './source/attempt.js';
import { cleanLines } from './source/lines.js';
import { errorAt, original, slice, type Span } from './source/span.js';
import { expectedAnswer, plainValue } from './tidy/settings.js';

const MAX_READINGS = 4;
const NOTES_QUOTED = 5;
/** A comment after a row or in an array. A `#` is also a wall, so it must come before a word. */
const COMMENT = /(?<![:/])\/\/(?!\/)(.*)|\/\*(.*?)\*\/|(?:^|\s)#+ +(?=.*\p{Ll}{3})([^#]*)$/u;

/** Each puzzle that the text plausibly means, at most 4, with the default first. Throws a `PlanError` if there is none. */
export function readings(text: string): Plan[] {
  return offeredPlans(meaningOfText(text));
}

/** For an editor, which needs all of this without reading a large text three times. Throws as `readings` does. */
export function readInFull(text: string): { plans: Plan[]; ambiguity?: PlanError; notes: string[] } {
  const meaning = meaningOfText(text);
  const plans = offeredPlans(meaning);
  const usual = attempt(() => defaultPlan(meaning));
  return { plans, ambiguity: succeeded(usual) ? undefined : usual, notes: notesOf(text, meaning) };
}

/**
 * Reads a plan in any of the forms that people paste. `as` is the name of one of its readings.
 * Throws a `PlanError` that names the cause and the place.
 */
export function readPlan(text: string, options?: { as?: string }): Plan {
  // `texts.map(readPlan)` passes a number as the options.
  const name: unknown = options?.as;
  if (typeof name === 'string') return readAs(text, name.toLowerCase());
  if (name !== undefined) throw new PlanError('bad-option', 'The option as must be the name of a reading.');
  return defaultPlan(meaningOfText(text));
}

/** Reads a plan that may be unfinished. For example, it may lack a sofa or have a piece in two parts. */
export function readDraft(text: string): Plan {
  const meaning = meaningOfText(text);
  return meaning.choices[0].error ? planOf(meaning.choices[0], []) : defaultPlan(meaning);
}

/** Returns the notes and comments in a plan's text, without the title and without comment marks. */
export function notesOf(text: string, meaning = meaningOfText(text)): string[] {
  const { notes, title } = meaning.choices[0].context;
  return cleanLines(text).flatMap((line) => {
    const note = notes.find((other) => other.line === line.line && isWorded(other));
    const [comment, ...bodies] = COMMENT.exec(line.raw) ?? [];
    const whole = note && original(note).trim();
    const words = whole && whole !== comment?.trim() ? whole : bodies.join('').trim();
    return words && words !== title && keyOf(line) !== 'title' ? words : [];
  });
}

function offeredPlans(meaning: Meaning): Plan[] {
  const offered = offeredOf(withUniqueNames(meaning));
  return offered.map((found) => planOf(found, offered));
}

function defaultPlan(meaning: Meaning): Plan {
  const all = withUniqueNames(meaning);
  const choices = distinct(all.slice(0, meaning.choices.length));
  if (choices.length === 1) return planOf(choices[0], offeredOf(all));
  const names = oneOf(choices.map((found) => `${found.name} (${summaryOf(found)})`));
  throw errorAt(choices[0].spans.grid[0][0], 'ambiguous', `This text has several readings. Choose ${names}.`);
}

/** If the text has no reading of this name by itself, it is read again as if a `puzzle:` line named the puzzle. */
function readAs(text: string, name: string): Plan {
  const read = (puzzle?: PuzzleName) => attempt(() => withUniqueNames(meaningOfText(text, puzzle)));
  const findIn = (all: Interpretation[] | PlanError) =>
    succeeded(all) ? all.find((found) => found.name === name) : undefined;
  const usual = read();
  const puzzle = PUZZLE_NAMES.find((known) => name.startsWith(known));
  const forced = puzzle && !findIn(usual) ? read(puzzle) : usual;
  const [found, offered] = [findIn(forced), succeeded(usual) ? offeredOf(usual) : []];
  if (found) return planOf(found, offered);
  if (!succeeded(usual)) throw succeeded(forced) ? usual : forced;
  const message = `This text has no reading ${quote(name)}. It has ${joined(offered.map((other) => other.name))}.`;
  throw errorAt(offered[0].spans.grid[0][0], 'unknown-reading', message);
}

function meaningOfText(text: string, puzzle?: PuzzleName): Meaning {
  const lines = cleanLines(text);
  const [, second] = findCases(lines);
  if (second) throw severalPlans(second[0]);
  const meaning = attempt(() => meaningOf(lines, puzzle));
  const error = succeeded(meaning) ? meaning.choices[0].error : meaning;
  if (error) checkEncoding(lines, error);
  if (!succeeded(meaning)) throw meaning;
  return meaning;
}

/** Blames an error on the encoding if the text has U+FFFD, or the zeros that UTF-16 without its mark leaves. */
function checkEncoding(lines: Span[], error: PlanError): void {
  const at = ({ text }: Span) => Math.max(text.indexOf('\ufffd'), text.indexOf('\0'));
  const garbled = lines.filter((line) => at(line) >= 0 && keyOf(line) !== 'title');
  // If only one line is garbled and the error lies elsewhere, that line is a harmless heading.
  const blamed = garbled.find(({ line }) => line === error.line) ?? garbled.at(1);
  const message = 'These bytes are not UTF-8. Save the file as UTF-8, and open it again.';
  if (blamed) throw errorAt(slice(blamed, at(blamed)), 'not-text', message);
}

/** Returns the valid interpretations, with the choices first. Throws the text's error if it has one. */
function withUniqueNames({ choices, all }: Meaning): Interpretation[] {
  if (choices[0].error) throw choices[0].error;
  if (all.length === 1) return all;
  const taken = new Set<string>();
  return [...new Set([...choices, ...all.filter(({ error }) => !error)])].map((found, index) => {
    const names = [found.name, `${found.name}-${found.context.variant.name ?? index + 1}`];
    const name = names.find((one) => !taken.has(one)) ?? `${found.name}-${index + 1}`;
    taken.add(name);
    return { ...found, name };
  });
}

function offeredOf(all: Interpretation[]): Interpretation[] {
  return distinct(all.filter(({ fit }) => fit !== 'none'));
}

function distinct(found: Interpretation[]): Interpretation[] {
  if (found.length === 1) return found;
  const puzzles = found.map(({ plan }) => JSON.stringify(plan));
  return found.filter((_, index) => puzzles.indexOf(puzzles[index]) === index).slice(0, MAX_READINGS);
}

function summaryOf({ summary, context: { variant } }: Interpretation): string {
  return variant.assumption ? `${summary}, ${variant.assumption}` : summary;
}

function planOf(found: Interpretation, offered: Interpretation[]): Plan {
  const { plan, name, form, assumptions, remarks = [] } = found;
  const { settings, title, notes, variant } = found.context;
  const expected = expectedAnswer(settings);
  const reading: Reading = {
    name,
    others: offered.map((other) => other.name).filter((other) => other !== name),
    summary: summaryOf(found),
    form,
    assumptions: variant.assumption ? [...assumptions, variant.assumption] : assumptions,
    remarks: [...remarksOn(notes), ...remarks],
    ...(expected !== undefined && { expected }),
  };
  if (settings.returns && expected === undefined) {
    const [key, value] = [settings.returns.key.text, quote(plainValue(settings.returns).text)];
    reading.remarks.push(`${value} after "${key}:" is no number, so it was left out.`);
  }
  return { ...plan, ...(title && { title }), reading };
}

/** Sizes, example numbers and the headings of grids are not worth reporting as notes. */
function isWorded({ text }: Span): boolean {
  return /[^\s\d)x×,;=*_~+-]/.test(text) && !/^(?:sep=|Start:$|Goal:$)/.test(text);
}

function remarksOn(notes: Span[]): string[] {
  const worded = notes.filter(isWorded).sort((a, b) => a.line - b.line);
  const quoted = worded
    .slice(0, NOTES_QUOTED)
    .map((note) => `line ${note.line} (${quote(original(note).trim())})`);
  if (worded.length > NOTES_QUOTED) quoted.push(counted(worded.length - NOTES_QUOTED, 'more line'));
  return quoted.length > 0 ? [`Left out as no part of the plan: ${joined(quoted)}.`] : [];
}
