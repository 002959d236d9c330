// The reader's public face: a text's meaning as plans, each with an account of how it was read.
import type { Reading } from '../model/common-types.js';
import { PlanError } from '../model/plan-error.js';
import type { Plan } from '../model/types.js';
import { counted, joined, oneOf, quote } from '../model/wording.js';
import { findCases } from './cases.js';
import { keyOf, severalPlans } from './grid/sections.js';
import type { Checked } from './interpret.js';
import { meaningOf } from './meaning.js';
import { PUZZLE_NAMES, type PuzzleName } from './named.js';
import { attempt, succeeded } from './source/attempt.js';
import { cleanLines, type TextLine } from './source/lines.js';
import { errorAt, original, slice, type Span } from './source/span.js';
import { expectedAnswer, plainValue } from './tidy/settings.js';

const MOST_READINGS = 4;
const NOTES_QUOTED = 5;
/** A comment after a row or in an array. A `#` is also a wall, so it must come before a word. */
const COMMENT = /(?<![:/])\/\/(?!\/)(.*)|\/\*(.*?)\*\/|(?:^|\s)#+ +(?=.*\p{Ll}{3})([^#]*)$/u;

interface Readings {
  /** The default, or the choices of an ambiguous text. If the text is no plan, one with a fault. */
  choices: Checked[];
  /** The choices, and then the other plausible ones. */
  offered: Checked[];
  /** Every sound one, under a name of its own. */
  named: Checked[];
}

/** Each puzzle that the text plausibly means, at most 4, with the default first. Throws a `PlanError` if there is none. */
export function readings(text: string): Plan[] {
  const { choices, offered } = readingsOf(text);
  if (choices[0].fault) throw choices[0].fault;
  return offered.map((found) => planOf(found, offered));
}

/**
 * Reads a plan in any of the forms that people paste. `as` is the name of one of its readings.
 * Throws a `PlanError` that names the cause and the place.
 */
export function readPlan(text: string, options?: { as?: string }): Plan {
  // `texts.map(readPlan)` passes a number.
  const name: unknown = options?.as;
  if (typeof name === 'string') return readAs(text, name.toLowerCase());
  if (name !== undefined) throw new PlanError('bad-option', 'The option as must be the name of a reading.');
  const { choices, offered } = readingsOf(text);
  if (choices[0].fault) throw choices[0].fault;
  return planOf(onlyChoice(choices), offered);
}

/** Reads a plan that may be unfinished: well spelt, but perhaps without a sofa or with a piece in two parts. */
export function readDraft(text: string): Plan {
  const { choices, offered } = readingsOf(text);
  return planOf(onlyChoice(choices), offered);
}

/** What a plan's text says besides the plan and its title, without the marks of comments. */
export function notesOf(text: string): string[] {
  const { notes, title } = readingsOf(text).choices[0].context;
  return cleanLines(text).flatMap((line) => {
    const note = notes.find((other) => other.line === line.line && isWorded(other));
    const [comment, ...bodies] = COMMENT.exec(line.raw) ?? [];
    const whole = note && original(note).trim();
    const words = whole && whole !== comment?.trim() ? whole : bodies.join('').trim();
    return words && words !== title && keyOf(line) !== 'title' ? words : [];
  });
}

function onlyChoice(choices: Checked[]): Checked {
  if (choices.length === 1) return choices[0];
  const names = choices.map((found) => `${found.name} (${summaryOf(found)})`);
  throw errorAt(
    choices[0].spans.grid[0][0],
    'ambiguous',
    `This text has several readings. Choose ${oneOf(names)}.`,
  );
}

/** A reading that is not among the usual ones is got by naming its puzzle, as a `puzzle:` line would. */
function readAs(text: string, name: string): Plan {
  const usual = attempt(() => readingsOf(text));
  const { choices = [], offered = [], named = [] } = succeeded(usual) ? usual : {};
  const puzzle = PUZZLE_NAMES.find((known) => name.startsWith(known));
  const find = (among: Checked[]) => among.find((found) => found.name === name);
  const forced = puzzle && !find(named) ? attempt(() => readingsOf(text, puzzle)) : undefined;
  const found = find(named) ?? (forced && succeeded(forced) ? find(forced.named) : undefined);
  if (found) return planOf(found, offered);

  const fault = forced && (succeeded(forced) ? forced.choices[0].fault : forced);
  const usualFault = succeeded(usual) ? choices[0].fault : usual;
  if (usualFault) throw fault ?? usualFault;
  const message = `This text has no reading ${quote(name)}. It has ${joined(offered.map((other) => other.name))}.`;
  throw errorAt(offered[0].spans.grid[0][0], 'unknown-reading', message);
}

function readingsOf(text: string, puzzle?: PuzzleName): Readings {
  const lines = cleanLines(text);
  const [, second] = findCases(lines);
  if (second) throw severalPlans(second[0]);
  const meaning = attempt(() => meaningOf(lines, puzzle));
  if (!succeeded(meaning) || meaning.choices[0].fault)
    checkDecoded(lines, succeeded(meaning) ? meaning.choices[0].fault : meaning);
  if (!succeeded(meaning)) throw meaning;
  const { choices, all } = meaning;
  if (choices[0].fault) return { choices, offered: [], named: [] };
  if (all.length === 1) return { choices, offered: choices, named: choices };

  const others = all.filter((found) => !found.fault && !choices.includes(found));
  const named: Checked[] = [];
  for (const found of [...choices, ...others]) {
    const names = [
      found.name,
      `${found.name}-${found.context.variant.name ?? named.length + 1}`,
      `${found.name}-${named.length + 1}`,
    ];
    named.push({ ...found, name: names.find((name) => named.every((other) => other.name !== name)) ?? '' });
  }
  const offered = distinct(named.filter(({ fit }) => fit !== 'none')).slice(0, MOST_READINGS);
  return { choices: distinct(named.slice(0, choices.length)).slice(0, MOST_READINGS), offered, named };
}

function distinct(found: Checked[]): Checked[] {
  const puzzles = found.map(({ plan }) => JSON.stringify(plan));
  return found.filter((_, index) => puzzles.indexOf(puzzles[index]) === index);
}

/** Bytes in another encoding leave U+FFFD behind, and UTF-16 without its mark leaves zeros. A title may have them. */
function checkDecoded(lines: TextLine[], error?: PlanError): void {
  const at = ({ text }: TextLine) => Math.max(text.indexOf('\ufffd'), text.indexOf('\0'));
  const spoilt = lines.filter((line) => at(line) >= 0 && keyOf(line) !== 'title');
  // A lone spoilt line that is not the one at fault is a heading.
  const blamed = spoilt.find(({ line }) => line === error?.line) ?? spoilt.at(1);
  if (!blamed) return;
  throw errorAt(
    slice(blamed, at(blamed)),
    'not-text',
    'These bytes are not UTF-8. Save the file as UTF-8, and open it again.',
  );
}

function summaryOf({ summary, context }: Checked): string {
  return context.variant.words ? `${summary}, ${context.variant.words}` : summary;
}

function planOf(found: Checked, offered: Checked[]): Plan {
  const { plan, name, form, assumptions, remarks = [] } = found;
  const { settings, title, notes, variant } = found.context;
  const expected = expectedAnswer(settings);
  const reading: Reading = {
    name,
    others: offered.map((other) => other.name).filter((other) => other !== name),
    summary: summaryOf(found),
    form,
    assumptions: variant.words ? [...assumptions, variant.words] : assumptions,
    remarks: [...remarksOn(notes), ...remarks],
    ...(expected !== undefined && { expected }),
  };
  if (settings.returns && expected === undefined) {
    const { text } = plainValue(settings.returns);
    reading.remarks.push(
      `${quote(text)} after "${settings.returns.key.text}:" is no number, so it was left out.`,
    );
  }
  return { ...plan, ...(title && { title }), reading };
}

/** Sizes, the numbers of examples and the keys of grids go without saying. */
function isWorded({ text }: Span): boolean {
  return /[^\s\d)x×,;=*_~+-]/.test(text) && !/^(?:sep=|Start:$|Goal:$)/.test(text);
}

function remarksOn(notes: Span[]): string[] {
  const worded = notes.filter(isWorded).sort((a, b) => a.line - b.line);
  if (worded.length === 0) return [];
  const quoted = worded
    .slice(0, NOTES_QUOTED)
    .map((note) => `line ${note.line} (${quote(original(note).trim())})`);
  const more = worded.length > NOTES_QUOTED ? [counted(worded.length - NOTES_QUOTED, 'more line')] : [];
  return [`Left out as no part of the plan: ${joined([...quoted, ...more])}.`];
}
