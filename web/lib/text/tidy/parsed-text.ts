import type { Edge } from '../../model/shop/types.js';
import type { Span } from '../source/span.js';
import type { Settings } from './settings.js';

/** A grid as it was written: its cells are found, but not yet understood. */
export interface Table {
  rows: Span[][];
  form: string;
  /** It came as one run of cells, which a game may fold into rows. */
  isFlat?: boolean;
}

/** A sign beside the grid that shows the way out. */
export interface Exit {
  side: Edge;
  /** It stands on the line of the row that it marks, or above or below the column. */
  mark: Span;
}

/** One of several ways to find the cells in a text. */
export interface Variant {
  /** Added to a reading's name, to tell it from that of another variant. */
  name?: string;
  /** What it assumes, for a person. */
  words?: string;
  /** It is offered, but is the default only if the others give no plan. */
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

/** A text's settings and grids, before they are given a meaning. */
export interface ParsedText extends Context {
  table: Table;
  goal?: Table;
  gates?: Table;
  partitions?: Table;
  exit?: Exit;
  /** The grid and its goal are two lines with nothing to say that they belong together. */
  mayBeTwoPlans?: boolean;
}
