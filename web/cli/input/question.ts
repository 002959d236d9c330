import { type Count, type Plan, PlanError, readPlan } from '../../lib/index.js';
import type { Flags } from '../arguments/flags.js';

/** Where a plan was found. */
export interface Source {
  file: string;
  /** The first of its lines that is not blank, by which it is named. Absent if the file could not be read. */
  line?: number;
  /** The line of the file on which its text starts. Absent in JSON Lines, where that text is a field. */
  firstLine?: number;
  /** Whether it is all that the file holds. */
  alone?: boolean;
  isJsonLine?: boolean;
  /** The id of a JSON line, as JSON. */
  id?: string;
  /** Whether it came among JSON Lines that have ids, which are answered in kind. */
  wantsJson?: boolean;
}

/** A plan, and what a JSON line may say beside it. */
export interface Question {
  plan: string;
  title?: string;
  moves?: unknown;
  count?: Count;
  as?: string;
  inJson?: boolean;
}

/** An error as plain data, which can leave a thread. */
export interface Fault {
  /** A `PlanError`'s, or `failed` where the program is at fault. */
  code: string;
  message: string;
  /** The text in which the line and the column count. */
  field?: 'plan' | 'moves';
  line?: number;
  column?: number;
}

export type Entry = { source: Source } & ({ question: Question } | { fault: Fault });

export function faultOf(error: unknown, field?: Fault['field']): Fault {
  if (!(error instanceof PlanError)) return { code: 'failed', message: `failed: ${String(error)}` };
  const { code, message, line, column } = error;
  return { code, message, field, line, column };
}

/** The options override what a JSON line says, as they do a plan's own settings. */
export function withFlags(question: Question, flags: Flags): Question {
  return { ...question, count: flags.count ?? question.count, as: flags.as ?? question.as };
}

/** The plan carries the count, so that its units, boards and notes follow the option too. */
export function readQuestion({ plan: text, title, count, as }: Question): Plan {
  const plan = { ...readPlan(text, { as }), ...(title && { title }) };
  if (!count || !('count' in plan)) return plan;
  const reading = plan.reading && {
    ...plan.reading,
    assumptions: plan.reading.assumptions.filter((assumption) => !assumption.includes(plan.count)),
  };
  return { ...plan, count, reading };
}

/** Nothing if there are none, or if a reading was chosen. */
export function otherReadingsOf({ reading }: Plan, { as }: Question): string[] | undefined {
  return as === undefined && reading?.others?.length ? reading.others : undefined;
}
