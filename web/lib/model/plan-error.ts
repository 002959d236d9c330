import type { Cell } from './common-types.js';

/** Where a fault lies. Lines and columns count from 1, in the text as given. */
export interface Place {
  line?: number;
  column?: number;
  cells?: Cell[];
}

/** Input that cannot be understood, with its cause and its place. */
export class PlanError extends Error {
  override readonly name = 'PlanError';
  readonly code: string;
  readonly line?: number;
  readonly column?: number;
  readonly cells?: Cell[];

  constructor(code: string, message: string, place: Place = {}) {
    super(message);
    this.code = code;
    this.line = place.line;
    this.column = place.column;
    this.cells = place.cells;
  }
}
