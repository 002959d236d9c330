import { type Count, type Plan, PlanError } from '../../lib/index.js';
import { planOf } from '../../lib/internal.js';
import type { Flags } from '../arguments/flags.js';

/** Where a plan was found. */
export interface Source {
  file: string;
  /** The first of its lines that is not blank, which names it in messages. Absent if the file could not be read. */
  line?: number;
  /** The line of the file on which its text starts. Absent in JSON Lines, where that text is a field. */
  firstLine?: number;
  /** Whether it is the only plan in the file. */
  alone?: boolean;
  isJsonLine?: boolean;
  /** The id of a JSON line, as JSON. */
  id?: string;
  /** Whether it came from JSON Lines with ids, which are answered in JSON even without `--json`. */
  wantsJson?: boolean;
}

/** A plan's text, with the other fields that a JSON line may have. */
export interface Question {
  plan: string;
  title?: string;
  moves?: unknown;
  count?: Count;
  as?: string;
  inJson?: boolean;
}

/** An error as plain data, which can be sent between threads. */
export interface Failure {
  /** The code of a `PlanError`, or `failed` for an error in the program itself. */
  code: string;
  message: string;
  /** Which text the line and the column refer to. */
  field?: 'plan' | 'moves';
  line?: number;
  column?: number;
}

export type Entry = { source: Source } & ({ question: Question } | { failure: Failure });

export function failed(error: unknown, field?: Failure['field']): { failure: Failure } {
  if (!(error instanceof PlanError))
    return { failure: { code: 'failed', message: `failed: ${String(error)}` } };
  const { code, message, line, column } = error;
  return { failure: { code, message, field, line, column } };
}

/** The options override what a JSON line says, as they do a plan's own settings. */
export function withFlags(question: Question, flags: Flags): Question {
  return { ...question, count: flags.count ?? question.count, as: flags.as ?? question.as };
}

/** The count is written into the plan, so that the units, boards and notes in the output all follow the option. */
export function readQuestion({ plan: text, title, count, as }: Question): Plan {
  return { ...planOf(text, { count, as }), ...(title && { title }) };
}

/** Returns nothing if there are no other readings, or if the user chose one. */
export function otherReadingsOf({ reading }: Plan, { as }: Question): string[] | undefined {
  return as === undefined && reading?.others?.length ? reading.others : undefined;
}
