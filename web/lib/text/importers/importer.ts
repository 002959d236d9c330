import type { Fit } from '../../games/game.js';
import type { Plan } from '../../model/types.js';
import type { TextLine } from '../source/lines.js';
import type { Span } from '../source/span.js';
import type { ParsedText } from '../tidy/parsed-text.js';

/** One puzzle that a text may mean. It is well spelt, but may have a fault. */
export interface Interpretation {
  plan: Plan;
  /** What the option `as` takes. */
  name: string;
  /** With `none` it is not offered, but is given to whoever asks for it by name. */
  fit: Fit;
  form: string;
  summary: string;
  assumptions: string[];
  remarks?: string[];
  /** Where each cell of the plan, of its drawn goal and of its partitions stands in the text. */
  spans: { grid: Span[][]; goal?: Span[][]; partitions?: Span[][] };
}

/**
 * Gives meaning to cells. It gives nothing for a grid that is not its own, and throws for one that is, but is misspelt.
 * With `isNamed`, the user has said that it is this puzzle.
 */
export type GridImporter = (parsed: ParsedText, isNamed: boolean) => Interpretation[];

/** The same for a text that is no grid. `notes` are the lines that it left out. */
export type ListImporter = (lines: TextLine[]) => { found: Interpretation[]; notes: Span[] } | undefined;
