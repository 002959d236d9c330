import type { Edge } from '../../model/shop/types.js';
import type { Span } from '../source/span.js';
import type { Settings } from './settings.js';

// The forms of a table that affect its meaning.
export const TOPCODER_FORM = 'TopCoder array';
export const FIFTEEN_FORM = 'Fifteen';
export const RUSH_HOUR_FORM = 'Rush Hour';

/** A grid as it was written. Its cells have been found, but not yet given a meaning. */
export interface Table {
  rows: Span[][];
  /** Becomes `reading.form`. */
  form: string;
  /** Whether it was written as one run of cells, which a game may fold into rows. */
  isFlat?: boolean;
}

/** A sign beside the grid that shows the way out. */
export interface Exit {
  side: Edge;
  /** The sign itself. It stands on the line of the row that it marks, or above or below the column. */
  mark: Span;
}

/** One of several ways to find the cells in a text. */
export interface Variant {
  /** Added to a reading's name, to tell it from that of another variant. */
  name?: string;
  assumption?: string;
  /** A fallback is offered, but is the default only if no other variant gives a valid plan. */
  isFallback?: boolean;
}

/** What a text says around its puzzle. */
export interface Context {
  settings: Settings;
  title?: string;
  /** The lines that were left out. */
  notes: Span[];
  variant: Variant;
}

export interface TableVariant {
  table: Table;
  variant: Variant;
  goal?: Table;
  exit?: Exit;
  /** Whether the grid and its goal are two lines, with nothing to say that they belong together. */
  mayBeTwoPlans?: boolean;
}

/** A grid, with the lines above and below it that are not part of it. */
export interface FoundGrid extends TableVariant {
  above: Span[];
  below: Span[];
}

/** A text's settings and grids, before they are given a meaning. */
export interface ParsedText extends Context, TableVariant {
  gates?: Table;
  partitions?: Table;
}
