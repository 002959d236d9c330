import type { BoardOf, Cell, Count, PlanBase, ResultOf, RouteOf, Stats, StopCause } from '../common-types.js';

export type Edge = 'top' | 'bottom' | 'left' | 'right';

/** Rows of cells: `.` is floor, `#` is wall, and anything else is a piece's label in upper case. */
export type Grid = string[][];

export interface ShopPlan extends PlanBase {
  kind: 'shop';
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
