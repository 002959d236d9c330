import type { Cell, DeliveryPlan } from '../../../../lib/index.js';
import { CELL, type ViewBox } from '../../../session/puzzle.js';
import { sizeOf } from '../../../board/geometry.js';

/** These three lengths are multiplied by `dashboardScale`. */
export const BORDER = 7;
const DASHBOARD_HEIGHT = 46;
const DASHBOARD_WIDTH = 320;

function longSide(plan: DeliveryPlan): number {
  const { rows, columns } = sizeOf(plan);
  return Math.max(rows, columns);
}

/** The dashboard and the border grow with the map, so that they stay one size on the screen. */
export function dashboardScale(plan: DeliveryPlan): number {
  return Math.max(0.8, longSide(plan) / 6.5);
}

/**
 * On a large map the courier, the trail and the landmarks are drawn larger than their cells, so that they stay visible.
 */
export function tokenScale(plan: DeliveryPlan): number {
  return Math.max(1, longSide(plan) / 18);
}

/** Numbers must stay legible, so badges start to grow on smaller maps than tokens do. */
export function badgeScale(plan: DeliveryPlan): number {
  return Math.max(1, longSide(plan) / 9);
}

export function viewBoxOf(plan: DeliveryPlan): ViewBox {
  const { rows, columns } = sizeOf(plan);
  const scale = dashboardScale(plan);
  const width = Math.max(columns * CELL + 2 * BORDER * scale, DASHBOARD_WIDTH * scale);
  return {
    x: (columns * CELL - width) / 2,
    y: -(DASHBOARD_HEIGHT + BORDER) * scale,
    width,
    height: rows * CELL + (DASHBOARD_HEIGHT + 2 * BORDER) * scale,
  };
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Cell, to: Cell, share: number): Cell {
  return { row: mix(from.row, to.row, share), column: mix(from.column, to.column, share) };
}
