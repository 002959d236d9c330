import type { Cell } from '../model/common-types.js';
import type { Fault } from '../model/fault.js';
import { haveSameShape } from '../model/shop/pieces.js';
import type { ShopPlan } from '../model/shop/types.js';

export function findGroupFault(plan: ShopPlan, pieces: ReadonlyMap<string, Cell[]>): Fault | undefined {
  const railOf = (label: string) =>
    [plan.horizontal, plan.vertical].findIndex((rail) => rail.includes(label));
  const grouped = new Set<string>();
  for (const [index, group] of (plan.alike ?? []).entries()) {
    const [first] = group;
    for (const label of group) {
      const cells = pieces.get(label);
      const fault = (code: string, message: string) => ({ code, message, cells, key: 'alike', index });
      if (!cells) return fault('unknown-piece', `"alike:" names ${label}, which is not in the shop.`);
      if (grouped.has(label))
        return fault('bad-group', `${label} is named twice. A piece may be in one group only.`);
      if (!haveSameShape(pieces.get(first) ?? cells, cells))
        return fault('bad-group', `${label} has another shape than ${first}, so they cannot be alike.`);
      if (railOf(label) !== railOf(first))
        return fault('bad-group', `${label} is not on the same rail as ${first}, so they cannot be alike.`);
      grouped.add(label);
    }
  }
  return undefined;
}
