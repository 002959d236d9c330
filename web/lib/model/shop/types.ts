import type { BoardOf, Cell, Count, PlanBase, ResultOf, RouteOf } from '../common-types.js';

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
  /** The pieces that may use it. If this is absent, every piece may. */
  pieces?: string[];
  /** The number of its colour, from 1. By default this is its place among the doors. It changes no rule. */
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
