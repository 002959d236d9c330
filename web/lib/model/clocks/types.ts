import type { BoardOf, PlanBase, ResultOf, RouteOf } from '../common-types.js';

export interface ClocksPlan extends PlanBase {
  kind: 'clocks';
  /** Nine dials in reading order, as quarter turns past twelve: 0 to 3. */
  quarters: number[];
  /** How the dials are written. */
  dials: 'hours' | 'quarters';
}

export interface ClocksStep {
  /** 1 to 9. */
  key: number;
}

export type ClocksRoute = RouteOf<ClocksStep>;
export type ClocksResult = ResultOf<'clocks', ClocksRoute>;
export type ClocksBoard = BoardOf<ClocksPlan, ClocksStep>;
