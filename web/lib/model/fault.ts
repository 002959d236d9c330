import type { Cell } from './common-types.js';

/** Why a well-spelt plan makes no sense. */
export interface Fault {
  code: string;
  message: string;
  /** The first is where the text is blamed. */
  cells?: Cell[];
  /** The setting to blame, or whose grid the cells are in. */
  key?: string;
  /** Which of them, where the setting may be written several times. */
  index?: number;
}
