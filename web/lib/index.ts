export { analyze, explore } from './api/analyze.js';
export { generate, harden } from './api/make.js';
export { openBoard } from './api/open-board.js';
export { PlanError } from './model/plan-error.js';
export { readPicture } from './api/read-picture.js';
export { readings, readPlan } from './text/read-plan.js';
export { leastPushes, solve } from './api/solve.js';
export { writePlan } from './text/write-plan.js';

export type { ClocksBoard, ClocksPlan, ClocksStep } from './model/clocks/types.js';
export type { Cell, Count } from './model/common-types.js';
export type { DeliveryBoard, DeliveryPlan, DeliveryStep } from './model/delivery/types.js';
export type { Analysis, PositionGraph } from './model/shop/analysis-types.js';
export type { GameName, Partition, ShopBoard, ShopPlan, ShopStep } from './model/shop/types.js';
export type { Board, Options, Plan, Progress, Result, Route } from './model/types.js';
