import type { PlanError } from '../model/plan-error.js';
import type { Plan } from '../model/types.js';
import type { Line } from './clean.js';
import type { Sheet } from './sheet.js';
import type { Span } from './span.js';

/** How well a reading explains a text. Readings are ranked by it. */
export const LIKELIHOOD = {
  /** Not offered, but given to whoever asks for it by name. */
  onRequest: 0,
  /** It makes little sense as a puzzle: solved already, or of the wrong parity. */
  doubtful: 0.2,
  possible: 0.4,
  /** A grid taken at face value. */
  plain: 0.5,
  likely: 0.7,
  certain: 1,
} as const;

/** One puzzle that a text may mean. It is well spelt, but may have a fault. */
export interface Draft {
  plan: Plan;
  /** What `as` takes. */
  name: string;
  summary: string;
  form?: string;
  likelihood: number;
  /** The text means this by the written rules of plan text, so it is the reading for whoever chooses none. */
  isLiteral?: boolean;
  /** What to say if another reading is as likely. */
  doubt?: PlanError;
  assumptions: string[];
  remarks?: string[];
  /** Where each cell of the plan, and of its drawn goal, stands in the text. */
  spans: { grid: Span[][]; goal?: Span[][] };
}

/** Gives meaning to a grid. It gives nothing for a grid that is not its own, and throws for one that is, but faulty. */
export type GridFormat = (sheet: Sheet) => Draft[];

/**
 * The same for a text that is no grid. `notes` are the lines that it left out. What it throws gives way to a sound grid,
 * and a `refusal` does not.
 */
export type ListFormat = (
  lines: Line[],
) => { drafts: Draft[]; notes: Span[]; refusal?: PlanError } | undefined;
