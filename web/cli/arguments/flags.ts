import type { Count } from '../../lib/index.js';

/** The options of the command line. */
export interface Flags {
  json?: boolean;
  boards?: boolean;
  graph?: boolean;
  as?: string;
  count?: Count;
  costs?: number[];
  pieces?: number;
  seed?: number;
  /** In milliseconds. */
  timeLimit?: number;
  /** In megabytes. */
  memoryLimit?: number;
  jobs?: number;
  port?: number;
}
