import type { Cell } from './common-types.js';

/** Why a plan is invalid, although it could be read. */
export interface Fault {
  code: string;
  message: string;
  /** The cells at fault. An error points at the first of them in the text. */
  cells?: Cell[];
  /** The setting at fault. If it has a grid, `cells` refers to that grid. */
  key?: string;
  /** Which occurrence of the setting, if it may be repeated. */
  index?: number;
}
