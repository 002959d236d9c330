import type { BoardOf, Cell, Count, PlanBase, ResultOf, RouteOf, Stats, StopCause } from '../common-types.js';
import type { Options, Plan, Progress } from '../types.js';

export type Edge = 'top' | 'bottom' | 'left' | 'right';

/** Rows of cells: `.` is floor, `#` is wall, and anything else is a piece's label in upper case. */
export type Grid = string[][];

export type GameName = 'shop' | 'rush-hour' | 'klotski' | 'tiles' | 'robots';

export interface ShopPlan extends PlanBase {
  kind: 'shop';
  /** Restricts the pieces. The other fields still spell out every rule. Absent for a plain shop. */
  game?: GameName;
  grid: Grid;
  /** The piece that edge goals and gates concern. With a drawn goal it need not be in the grid. */
  sofa: string;
  count: Count;
  /** The edge that the sofa must reach, or a grid of `.` and the labels that must end there. */
  goal: Edge | Grid;
  horizontal: string[];
  vertical: string[];
  /** Labels whose separate parts move as one. */
  linked: string[];
  /** Cells on which only the sofa may stand. */
  gates: Cell[];
  /** Groups of pieces of one shape and rail. Any of a group may fill a place that the goal draws for any of them. */
  alike?: string[][];
  /** With doors, the goal is that every piece that has one has left. `goal` must not be drawn, and no sofa is needed. */
  doors?: Door[];
  /** On ice a pushed piece keeps going until it is stopped, and `count` must be `slides`. Absent for a plain floor. */
  floor?: 'ice';
  /** Thin walls between cells. No piece may cross one, or stand across one. */
  partitions?: Partition[];
}

/** A thin wall on one side of a cell. Rows and columns count from 0. */
export interface Partition extends Cell {
  side: 'right' | 'bottom';
}

/** An opening beyond the outermost floor, through which pieces leave for good. */
export interface Door {
  side: Edge;
  /** Its first and last column or row, from 0. Both are absent for the whole side. */
  first?: number;
  last?: number;
  /** Who may use it. Absent for everyone. */
  pieces?: string[];
  /** Which colour it is drawn in, from 1. Absent where that is its place among the doors. It changes no rule. */
  colour?: number;
}

export interface ShopStep {
  piece: string;
  /** One of `U`, `D`, `L` and `R` for each cell travelled. */
  path: string;
}

export type ShopRoute = RouteOf<ShopStep>;
export type ShopResult = ResultOf<'shop', ShopRoute>;
export type ShopBoard = BoardOf<ShopPlan, ShopStep>;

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
  /** As `analyze` counts them. The start is 0. */
  positions: number;
  /**
   * Pairs of positions one step apart, each pair once. A step out of a door runs from the first to the second. So does
   * every slide on ice, where a pair may appear both ways round.
   */
  edges: Uint32Array;
  /** From each position to the goal, or -1. */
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
  /** The limit that left fewer levels than costs. */
  stoppedBy?: StopCause;
  /** With `stoppedBy`, sentences that say which levels are missing, what was reached and what to change. */
  reason?: string;
}

export interface GenerateOptions extends Options {
  /** One for each level. */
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
