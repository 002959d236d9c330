import { type Engine, newEngine } from '../engine/load.js';
import type { ClocksBoard, ClocksPlan } from '../model/clocks/types.js';
import type { DeliveryBoard, DeliveryPlan } from '../model/delivery/types.js';
import type { ShopBoard, ShopPlan } from '../model/shop/types.js';
import type { Board, Plan } from '../model/types.js';
import { rulesOf } from '../puzzles/rules.js';
import { planOf } from './plan-of.js';

/** Boards have an engine of their own. A caller may keep a board for long, which would keep a search's memory alive. */
let engineForBoards: Engine | undefined;

/** The engine's rules for a plan: legal steps, applying one, and checking a list of moves. */
export function openBoard(plan: ShopPlan): Promise<ShopBoard>;
export function openBoard(plan: DeliveryPlan): Promise<DeliveryBoard>;
export function openBoard(plan: ClocksPlan): Promise<ClocksBoard>;
export function openBoard(plan: string | Plan): Promise<Board>;
export async function openBoard(plan: string | Plan): Promise<Board> {
  const checked = planOf(plan);
  return rulesOf(checked).boardOf((engineForBoards ??= await newEngine()), checked);
}
