import type { Fit } from '../../games/game.js';
import type { Plan } from '../../model/types.js';
import type { Span } from '../source/span.js';
import type { ParsedText } from '../tidy/parsed-text.js';

/** A plan as an importer read it, with the words for its `reading`. It has not been checked yet. */
export interface ImportedPlan {
  plan: Plan;
  /** What the option `as` takes. */
  name: string;
  /** With `none` the plan is not offered, but `as` can still choose it. */
  fit: Fit;
  form: string;
  summary: string;
  assumptions: string[];
  remarks?: string[];
  /** Where each cell of the plan, of its drawn goal and of its partitions stands in the text. */
  spans: { grid: Span[][]; goal?: Span[][]; partitions?: Span[][] };
}

/**
 * Reads a table of cells as one kind of puzzle. It returns no plans for a grid of another kind, and throws for a faulty
 * grid of its own kind. `isNamed` says that the user has named this puzzle.
 */
export type GridImporter = (parsed: ParsedText, isNamed: boolean) => ImportedPlan[];

/** The same for a text that is not a grid. `notes` are the lines that it left out. */
export type ListImporter = (lines: Span[]) => { found: ImportedPlan[]; notes: Span[] } | undefined;
