import type { BoardOf, Cell, Direction, PlanBase, ReplayOf, ResultOf, RouteOf } from '../common-types.js';

/** Start, end, water, box and ground. */
export type Terrain = 'S' | 'E' | 'W' | 'B' | '.';

export interface DeliveryPlan extends PlanBase {
  kind: 'delivery';
  grid: Terrain[][];
}

export interface DeliveryStep {
  /** A direction, or `B` to unload or load at a box. */
  action: Direction | 'B';
  minutes: number;
  /** Where the courier is after the step, and whether they are carrying the cargo. */
  row: number;
  column: number;
  loaded: boolean;
}

export type DeliveryAction = Pick<DeliveryStep, 'action'>;
export type DeliveryRoute = RouteOf<DeliveryStep>;
export type DeliveryResult = ResultOf<'delivery', DeliveryRoute>;

export interface Courier extends Cell {
  loaded: boolean;
}

export interface DeliveryReplay extends ReplayOf<DeliveryPlan, DeliveryStep, DeliveryAction> {
  board: DeliveryBoard;
}

/** A map cannot show a courier who has left the start, so `plan` never changes and `courier` holds the position. */
export interface DeliveryBoard extends BoardOf<DeliveryPlan, DeliveryStep, DeliveryAction> {
  readonly courier: Readonly<Courier>;
  apply(step: DeliveryAction): DeliveryBoard;
  check(moves: string | readonly DeliveryAction[]): DeliveryReplay;
}
