// The rules for someone who has only the printed diagram, so a piece is never identified by its colour alone.
import type { Count, ShopPlan } from '../../../lib/index.js';
import { piecesOf } from '../../../lib/internal.js';
import { inOrder, listed } from '../../session/words.js';
import { nameOf, piecesWithDoors } from './describe.js';
import { doorsOf, hasDoors } from './doors.js';
import { groupOf } from './groups.js';

const MEANINGS: Record<Count, string> = {
  pushes: 'a push moves one piece by one cell',
  slides: 'a slide moves one piece any distance in a straight line',
  moves: 'a move takes one piece along any path',
};

function subjectOf(labels: string[], plan: ShopPlan): { names: string; isPlural: boolean } {
  if (labels.length > 2 && labels.length === piecesOf(plan.grid).size)
    return { names: 'every piece', isPlural: false };
  const names = labels.map((label) => nameOf(label, plan));
  return { names: listed(names, 'and', Infinity), isPlural: names.length > 1 };
}

/** Completes "Get …". */
function describeTask(plan: ShopPlan): string {
  if (hasDoors(plan)) {
    const [doors, { names, isPlural }] = [doorsOf(plan), subjectOf(piecesWithDoors(plan), plan)];
    const kinds = [
      ...(doors.some(({ pieces }) => pieces) ? [`a door with ${isPlural ? 'their' : 'its'} mark`] : []),
      ...(doors.some(({ pieces }) => !pieces) ? ['an exit'] : []),
    ];
    return `${names} out through ${listed(kinds, 'or')}`;
  }
  if (typeof plan.goal === 'string') return `${nameOf(plan.sofa, plan)} to the exit at the ${plan.goal}`;
  if (plan.game === 'tiles') return 'every tile to the cell that is flagged with its number';
  const labels = inOrder(piecesOf(plan.goal).keys());
  if (labels.some((label) => groupOf(plan, label)))
    return 'a piece with the flag’s label or mark onto each flagged goal';
  const { names, isPlural } = subjectOf(labels, plan);
  return `${names} onto ${isPlural ? 'their dashed goals' : 'its dashed goal'}`;
}

export function describeRules(plan: ShopPlan): string {
  const meaning =
    plan.floor === 'ice'
      ? 'the floor is ice, so a piece slides straight on until something stops it'
      : MEANINGS[plan.count];
  const rules = [
    meaning,
    plan.horizontal.length + plan.vertical.length > 0 && 'a piece with arrowheads moves only along them',
    plan.partitions?.length && 'nothing crosses a thick line between cells',
    plan.gates.length > 0 && `only ${nameOf(plan.sofa, plan)} may enter a barred cell`,
    plan.linked.length > 0 && 'parts with the same label move as one',
  ];
  return `Get ${describeTask(plan)} in as few ${plan.count} as you can: ${rules.filter(Boolean).join('; ')}.`;
}
