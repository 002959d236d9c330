// A plan's groups of interchangeable pieces, and the edits that concern them.
import type { ShopPlan } from '../../../lib/index.js';
import { haveSameShape } from '../../../lib/internal.js';
import { cellsOf } from '../../board/geometry.js';
import { railOf } from './rails.js';

export const groupsOf = (plan: ShopPlan): string[][] => plan.alike ?? [];

export function groupOf(plan: ShopPlan, label: string): string[] | undefined {
  return groupsOf(plan).find((group) => group.includes(label));
}

export function withGroups(plan: ShopPlan, groups: string[][]): ShopPlan {
  const alike = groups.filter((group) => group.length > 0);
  return { ...plan, alike: alike.length > 0 ? alike : undefined };
}

/** Whether two pieces are on the board, with one shape and one rail. */
export function mayBeAlike(plan: ShopPlan, one: string, other: string): boolean {
  const [first, second] = [cellsOf(plan.grid, one), cellsOf(plan.grid, other)];
  if (first.length === 0 || second.length === 0) return false;
  return haveSameShape(first, second) && railOf(plan, one) === railOf(plan, other);
}

/** A changed piece leaves its group if it is no longer like those that did not change. */
export function regroup(plan: ShopPlan, changed: readonly string[]): ShopPlan {
  if (!plan.alike) return plan;
  const present = new Set(plan.grid.flat());
  const groups = plan.alike.map((group) => {
    const members = group.filter((label) => present.has(label));
    const model = members.find((label) => !changed.includes(label)) ?? members[0];
    return members.filter((label) => !changed.includes(label) || mayBeAlike(plan, model, label));
  });
  return withGroups(plan, groups);
}

/**
 * The group that a tap on a piece changes, which at first is the newest. The index after the last means a new group.
 */
export function chosenGroup(plan: ShopPlan, selection?: number): number {
  const { length } = groupsOf(plan);
  return Math.min(selection ?? Math.max(0, length - 1), length);
}
