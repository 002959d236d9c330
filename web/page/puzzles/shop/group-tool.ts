import type { Cell, ShopPlan } from '../../../lib/index.js';
import type { Tool } from '../../session/puzzle.js';
import { inOrder } from '../../session/words.js';
import { GroupChoices } from './Choices.js';
import { without } from './edits.js';
import { at, isPiece } from '../../board/geometry.js';
import { chosenGroup, groupsOf, mayBeAlike, withGroups } from './groups.js';

interface GroupEdit {
  plan: ShopPlan;
  chosen: number;
}

/**
 * The tapped piece joins or leaves the chosen group. If it belongs to another group, that group is chosen. If it
 * differs from the chosen group's pieces, it starts a new group.
 */
function tapPiece({ plan, chosen }: GroupEdit, label: string): GroupEdit {
  const groups = groupsOf(plan);
  const own = groups.findIndex((group) => group.includes(label));
  const members = groups.at(chosen) ?? [];
  if (own === chosen) {
    const left = withGroups(plan, groups.with(own, without(members, label)));
    return { plan: left, chosen: members.length > 1 ? chosen : groupsOf(left).length };
  }
  if (own >= 0) return { plan, chosen: own };
  if (members.length > 0 && mayBeAlike(plan, members[0], label))
    return { plan: withGroups(plan, groups.with(chosen, inOrder([...members, label]))), chosen };
  return { plan: withGroups(plan, [...groups, [label]]), chosen: groups.length };
}

/** A drag taps each piece that it crosses. */
function groupStroke(plan: ShopPlan, trail: readonly Cell[], selection: number | undefined): GroupEdit {
  const labels = new Set(trail.map((cell) => at(plan.grid, cell)).filter(isPiece));
  return [...labels].reduce(tapPiece, { plan, chosen: chosenGroup(plan, selection) });
}

export const groupTool: Tool<ShopPlan> = {
  name: 'Group',
  key: 'k',
  icon: 'M2 8h6v8H2zM16 8h6v8h-6zM10.5 10.5h3M10.5 13.5h3',
  help: 'Tap pieces of one shape and rail. Any of them may then fill the goal of any other.',
  group: 'advanced',
  stroke: (plan, _, selection) => (trail) => groupStroke(plan, trail, selection).plan,
  selectable: {
    after: (plan, trail, selection) => groupStroke(plan, trail, selection).chosen,
    Choices: GroupChoices,
  },
};
