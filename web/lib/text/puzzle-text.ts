import type { Key } from './settings.js';
import type { Sheet } from './sheet.js';
import type { Span } from './span.js';

export interface Draft<P> {
  plan: P;
  form?: string;
  assumptions: string[];
  remarks?: string[];
  /** Where each cell of the plan, and of its drawn goal, stands in the text. */
  spans: { grid: Span[][]; goal?: Span[][] };
}

/** A plan laid out for writing: settings with a value, the grid, and settings with a grid. */
export interface Layout {
  settings: [Key, string][];
  grid: string[][];
  grids?: [Key, string[][]][];
  /** Spaces between the cells, even where each is one character. */
  isSpaced?: boolean;
}

/** The text side of a puzzle. */
export interface PuzzleText<P> {
  /** As in "this does not apply to a shop". */
  name: string;
  /** Its own settings. */
  keys: readonly Key[];
  /** Whether cells that come without `puzzle:` are its own, or nearly so, so that it should name the fault. */
  claims?(cells: string[][]): boolean;
  read(sheet: Sheet): Draft<P>;
  layOut(plan: P): Layout;
}
