// The results and options of analysing a shop, and of making levels.
import type { Stats, StopCause } from '../common-types.js';
import type { Options, Plan, Progress } from '../types.js';
import type { ShopPlan } from './types.js';

export interface Analysis {
  complete: boolean;
  /** Positions reachable from the start; at a limit, those counted so far. */
  positions: number;
  /** How many positions lie 0, 1, 2... from the goal. Empty if impossible or incomplete. */
  byDistance: number[];
  /** The plan text of a position furthest from the goal. */
  hardest?: string;
  /** Pieces that can never move. Empty if incomplete. */
  immovable: string[];
  stoppedBy?: StopCause;
  stats: Stats;
}

/** Every position that a shop can reach. `edges` and `distances` outlive `close`; the two functions do not. */
export interface PositionGraph {
  /** How many there are, as `analyze` counts them. The start is position 0. */
  positions: number;
  /**
   * Pairs of positions one step apart, each pair once. A step out of a door runs from the first to the second. So does
   * every slide on ice, where a pair may appear both ways round.
   */
  edges: Uint32Array;
  /** Each position's distance to the goal, or -1 if it has no route. */
  distances: Int32Array;
  planAt(position: number): ShopPlan;
  /** Interchangeable pieces may have any labels. Undefined for a plan that is not one of the positions. */
  positionOf(plan: string | Plan): number | undefined;
  /** Frees the engine's memory. */
  close(): void;
}

/** A plan's text, its proven cost and a shortest move list. */
export interface Level {
  plan: string;
  cost: number;
  /** Empty if the plan is solved already or is impossible. */
  solution: string;
}

export interface Pack {
  levels: Level[];
  /** The limit that stopped the search before every level was made. */
  stoppedBy?: StopCause;
  /** With `stoppedBy`, sentences that say which levels are missing, what was reached and what to change. */
  reason?: string;
}

export interface GenerateOptions extends Options {
  /** The cost of each level. */
  costs: readonly number[];
  /** How many pieces every level has. By default the search chooses. */
  pieces?: number;
  /** The same seed gives the same pack. By default it is random. */
  seed?: number;
  onProgress?(progress: Progress & { made: number }): void;
}

export interface HardenOptions extends Options {
  /** By default it is random. */
  seed?: number;
  onProgress?(progress: Progress & { hardest?: Level }): void;
}
