import type { ClocksPlan, ClocksResult, ClocksRoute, ClocksStep } from './clocks/types.js';
import type { BoardOf, Count } from './common-types.js';
import type {
  DeliveryAction,
  DeliveryPlan,
  DeliveryResult,
  DeliveryRoute,
  DeliveryStep,
} from './delivery/types.js';
import type { ShopPlan, ShopResult, ShopRoute, ShopStep } from './shop/types.js';

export type Plan = ShopPlan | DeliveryPlan | ClocksPlan;
export type Route = ShopRoute | DeliveryRoute | ClocksRoute;
export type Result = ShopResult | DeliveryResult | ClocksResult;
/** A board of any puzzle. It accepts the steps that it returns, so a program need not know which puzzle it has. */
export type Board = BoardOf<
  Plan,
  ShopStep | DeliveryStep | ClocksStep,
  ShopStep | DeliveryAction | ClocksStep
>;

export interface Progress {
  positions: number;
  lowerBound: number;
  best?: Route;
}

export interface Options {
  /** Which reading of a text to take, by its name. It has no effect on a plan object. */
  as?: string;
  /** Overrides the plan's count. */
  count?: Count;
  /** 30 000 by default; `Infinity` is allowed. */
  timeLimitMs?: number;
  /** 1024 by default. */
  memoryLimitMb?: number;
  /** Stops the search. The promise then resolves with the best result so far. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}
