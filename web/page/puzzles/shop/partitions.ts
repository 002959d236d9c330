// A plan's partitions, and the edits that concern them.
import type { Cell, Partition, ShopPlan } from '../../../lib/index.js';
import { cellsBeside, type Grid } from '../../../lib/internal.js';
import { at, cellKey, plus } from '../../board/geometry.js';

export const partitionsOf = (plan: ShopPlan): Partition[] => plan.partitions ?? [];
const keyOfLine = (line: Partition): string => cellKey(line) + line.side;

/** The line between two cells that share a side. */
export function lineBetween(one: Cell, other: Cell): Partition {
  const [row, column] = [Math.min(one.row, other.row), Math.min(one.column, other.column)];
  return { row, column, side: one.row === other.row ? 'right' : 'bottom' };
}

export function hasPartition(plan: ShopPlan, line: Partition): boolean {
  return partitionsOf(plan).some((other) => keyOfLine(other) === keyOfLine(line));
}

/** Whether a line has a cell of the grid on both sides. */
export function isInner(grid: Grid, line: Partition): boolean {
  return cellsBeside(line).every((cell) => at(grid, cell) !== undefined);
}

/** Each once, in the order of plan text. */
export function withPartitions(plan: ShopPlan, lines: readonly Partition[]): ShopPlan {
  const partitions = [...new Map(lines.map((line) => [keyOfLine(line), line])).values()].sort(
    (a, b) => a.row - b.row || a.column - b.column || b.side.localeCompare(a.side),
  );
  const changed: ShopPlan = { ...plan, partitions };
  if (partitions.length === 0) delete changed.partitions;
  return changed;
}

export function withoutPartitions(plan: ShopPlan, lines: readonly Partition[]): ShopPlan {
  const gone = new Set(lines.map(keyOfLine));
  const kept = partitionsOf(plan).filter((line) => !gone.has(keyOfLine(line)));
  return kept.length < partitionsOf(plan).length ? withPartitions(plan, kept) : plan;
}

/** The partitions that have these cells on both sides, or on either. */
export function partitionsAt(plan: ShopPlan, cells: readonly Cell[], sides: 'both' | 'either'): Partition[] {
  const keys = new Set(cells.map(cellKey));
  const isAmong = (cell: Cell): boolean => keys.has(cellKey(cell));
  return partitionsOf(plan).filter((line) => cellsBeside(line)[sides === 'both' ? 'every' : 'some'](isAmong));
}

/**
 * Fits the partitions to the grid after its cells have moved by `shift`. A partition is dropped if either of its cells
 * is gone.
 */
export function refitPartitions(plan: ShopPlan, before: Grid, shift: Cell): ShopPlan {
  const kept = partitionsOf(plan).flatMap((line) => {
    const moved = { ...line, ...plus(line, shift) };
    const stays = isInner(before, line) ? isInner(plan.grid, moved) : at(plan.grid, moved) !== undefined;
    return stays ? moved : [];
  });
  return withPartitions(plan, kept);
}
