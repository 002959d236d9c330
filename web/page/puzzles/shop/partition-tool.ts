import type { Cell, Partition, ShopPlan } from '../../../lib/index.js';
import { pieceAcross } from '../../../lib/internal.js';
import { minus, plus, reachOf, SHIFTS } from '../../board/geometry.js';
import { cellsBetween } from '../../board/gesture.js';
import type { Tool } from '../../session/puzzle.js';
import { drawnGoal } from './edits.js';
import {
  hasPartition,
  isInner,
  lineBetween,
  partitionsOf,
  withoutPartitions,
  withPartitions,
} from './partitions.js';

/** In cells. A press that stays this near to its start is a tap. */
const TAP_REACH = 0.4;
/** In cells. A drag also takes a line if it starts or ends this near to the middle of it. */
const END_REACH = 0.2;

function nearestLine({ row, column }: Cell): Partition {
  return Math.abs(column - Math.round(column)) > Math.abs(row - Math.round(row))
    ? { row: Math.round(row), column: Math.floor(column), side: 'right' }
    : { row: Math.floor(row), column: Math.round(column), side: 'bottom' };
}

function linesUnder(point: Cell): Partition[] {
  const line = nearestLine(point);
  const middle = plus(line, line.side === 'right' ? SHIFTS.R : SHIFTS.D, 0.5);
  return reachOf(minus(point, middle)) < END_REACH ? [line] : [];
}

/** A drag runs from corner to corner, so a hand that wavers by up to half a cell still draws straight. */
function linesAlong(points: readonly Cell[]): Partition[] {
  const [start, end] = [points[0], points[points.length - 1]];
  if (points.every((point) => reachOf(minus(point, start)) < TAP_REACH)) return [nearestLine(start)];
  // The nearest corner, as the cell whose bottom right corner it is.
  const corners = points.map(({ row, column }) => ({ row: Math.floor(row), column: Math.floor(column) }));
  const way = corners.flatMap((corner, index) => (index ? cellsBetween(corners[index - 1], corner) : corner));
  const passed = way.slice(1).map((to, index): Partition => {
    const from = way[index];
    const [row, column] = [Math.max(from.row, to.row), Math.max(from.column, to.column)];
    return { row, column, side: from.row === to.row ? 'bottom' : 'right' };
  });
  return [...linesUnder(start), ...passed, ...linesUnder(end)];
}

function mayStand(plan: ShopPlan, line: Partition): boolean {
  const grids = [plan.grid, drawnGoal(plan) ?? []];
  return isInner(plan.grid, line) && !grids.some((grid) => pieceAcross(grid, line));
}

/** Removes partitions from the lines if the first has one, and else adds them where they may stand. */
function toggle(plan: ShopPlan, lines: readonly Partition[]): ShopPlan {
  if (lines.length > 0 && hasPartition(plan, lines[0])) return withoutPartitions(plan, lines);
  const added = lines.filter((line) => mayStand(plan, line));
  return added.length > 0 ? withPartitions(plan, [...partitionsOf(plan), ...added]) : plan;
}

/** Cycles a cell through the marks of plan text: none, right, below, both, and none again. */
function nextMark(plan: ShopPlan, cell: Cell): ShopPlan {
  const [right, below] = [SHIFTS.R, SHIFTS.D].map((shift) => lineBetween(cell, plus(cell, shift)));
  const turned = toggle(plan, [right]);
  return hasPartition(turned, right) ? turned : toggle(turned, [below]);
}

export const partitionTool: Tool<ShopPlan> = {
  name: 'Partition',
  key: 'i',
  icon: 'M4 4v16h8v-8h8M12 4v.1M20 4v.1M20 20v.1',
  help: 'Tap or drag along the lines between cells. Start on a partition to remove it.',
  refusal: 'A partition stands between two cells, and never runs through a piece or a goal.',
  group: 'advanced',
  isOnLines: true,
  stroke: (plan, start) => (trail, points) => {
    if (points) return toggle(plan, linesAlong(points));
    // The keyboard's cursor is on cells, so it takes the lines that it crosses.
    const crossed = trail.slice(1).map((cell, index) => lineBetween(trail[index], cell));
    return crossed.length > 0 ? toggle(plan, crossed) : nextMark(plan, start);
  },
};
