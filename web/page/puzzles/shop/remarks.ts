// What an edit had to change in the rules beyond what was asked. Each remark is worked out from the two plans alone.
import type { ShopPlan } from '../../../lib/index.js';
import { doorCells, gameOf, pieceAcross, piecesOf } from '../../../lib/internal.js';
import { inOrder, listed } from '../../session/words.js';
import { doorsOf, hasDoors } from './doors.js';
import { drawnGoal, goalsOf, impliedGoal, isSame } from './edits.js';
import { cellsOf, cellKey, WALL } from '../../board/geometry.js';
import { groupOf, groupsOf } from './groups.js';
import { partitionsOf } from './partitions.js';
import { railOf } from './rails.js';
import { ORDER_NAMES, tileOrderOf } from './tile-orders.js';

type EditRemark = (before: ShopPlan, after: ShopPlan) => string | undefined;

const sizeOf = ({ grid }: ShopPlan): string => `${grid.length}x${grid[0].length}`;
const placesOf = ({ grid }: ShopPlan, content: string): string =>
  cellsOf(grid, content).map(cellKey).join(' ');

const RULES: Record<string, (plan: ShopPlan) => unknown> = {
  'the count': ({ count }) => count,
  'the floor': ({ floor }) => floor,
  'the goal': ({ goal, sofa }) => (typeof goal === 'string' ? [goal, sofa] : goal),
  'the rails': ({ horizontal, vertical }) => [inOrder(horizontal), inOrder(vertical)],
  'the doors': doorsOf,
  'the groups': groupsOf,
  'the gates': ({ gates }) => gates,
  'the links': ({ linked }) => linked,
  'the size': sizeOf,
};

const onNewGame: EditRemark = (before, after) => {
  const changed = Object.keys(RULES).filter((rule) => !isSame(RULES[rule](before), RULES[rule](after)));
  return changed.length > 0 ? `For ${gameOf(after).title}, that changed ${listed(changed)}.` : undefined;
};

const onResizedGame: EditRemark = (before, after) => {
  if (!after.game || sizeOf(before) === sizeOf(after)) return undefined;
  const kept = piecesOf(after.grid);
  const lost = inOrder(piecesOf(before.grid).keys()).filter((label) => !kept.has(label));
  const remarks = lost.length > 0 ? [`That removed ${listed(lost)}.`] : [];
  const goal = drawnGoal(after);
  const hadGoal = goalsOf(before).size > 0;
  if (goal && isSame(goal, impliedGoal(after)) && (hadGoal || piecesOf(goal).size > 0))
    remarks.push(
      piecesOf(goal).size > 0 ? 'The goal follows the new size.' : 'At this size the goal must be drawn.',
    );
  return remarks.join(' ') || undefined;
};

const onKindOfGoal: EditRemark = (before, after) => {
  const [old, now] = [drawnGoal(before), drawnGoal(after)];
  if (hasDoors(after)) {
    if (hasDoors(before)) return undefined;
    return `Doors take the place of the ${old ? 'drawn goal' : 'exit'}: every piece that has one must leave.`;
  }
  if (now) return old ? undefined : `The goal takes the place of the ${hasDoors(before) ? 'doors' : 'exit'}.`;
  const gone = hasDoors(before) ? 'No door is left' : old && 'The drawn goal is gone';
  return gone && `${gone}, and the exit is at the ${String(after.goal)}.`;
};

const onSwappedTiles: EditRemark = (before, after) => {
  const order = tileOrderOf(after);
  const isSwap = sizeOf(before) === sizeOf(after) && !isSame(before.grid, after.grid);
  return order && isSwap && order !== tileOrderOf(before)
    ? `The goal was a guess, and is now “${ORDER_NAMES[order]}”.`
    : undefined;
};

const onCutGoals: EditRemark = (before, after) => {
  const now = drawnGoal(after);
  if (!now || sizeOf(before) === sizeOf(after) || isSame(now, impliedGoal(after))) return undefined;
  const [kept, pieces] = [piecesOf(now), piecesOf(after.grid)];
  const lost = inOrder(goalsOf(before).keys()).filter((label) => !kept.has(label) && pieces.has(label));
  return lost.length > 0 ? `That cut through the goal of ${listed(lost)}, which is gone.` : undefined;
};

const onRefittedDoors: EditRemark = (before, after) => {
  const resized = sizeOf(before) !== sizeOf(after);
  if (!hasDoors(before) || !hasDoors(after)) return undefined;
  if (!resized && placesOf(before, WALL) === placesOf(after, WALL)) return undefined;
  const [old, now] = [before, after].map((plan) => doorsOf(plan).map((door) => doorCells(plan.grid, door)));
  if (now.length < old.length) return 'That left no place for a door, which is gone.';
  if (now.length > old.length) return 'That parted a door.';
  if (now.some((cells, index) => cells.length < old[index].length)) return 'That made a door narrower.';
  if (now.some((cells, index) => cells.length > old[index].length)) return 'That made a door wider.';
  const moved = now.some(
    (cells, index) => cells.map(cellKey).join(' ') !== old[index].map(cellKey).join(' '),
  );
  return moved && !resized ? 'A door has moved with the wall.' : undefined;
};

const onBrokenGroups: EditRemark = (before, after) => {
  const present = piecesOf(after.grid);
  const hasChanged = (label: string): boolean =>
    placesOf(before, label) !== placesOf(after, label) || railOf(before, label) !== railOf(after, label);
  const lost = groupsOf(before)
    .flat()
    .filter((label) => present.has(label) && !groupOf(after, label) && hasChanged(label));
  if (lost.length === 0) return undefined;
  const [verbs, whose] = lost.length === 1 ? [['is', 'has'], 'its'] : [['are', 'have'], 'their'];
  const [old, now] = [before, after].map(goalsOf);
  const goal = lost.some((label) => old.has(label) && !now.has(label)) ? ' The group keeps the goal.' : '';
  return `${listed(inOrder(lost))} ${verbs[0]} no longer like the rest of ${whose} group, and ${verbs[1]} left it.${goal}`;
};

const onIce: EditRemark = (before, after) =>
  after.floor && !before.floor && before.count !== after.count ? 'On ice the count is slides.' : undefined;

const onCoveredPartitions: EditRemark = (before, after) => {
  if (sizeOf(before) !== sizeOf(after)) return undefined;
  const { length } = partitionsOf(before).filter((line) => pieceAcross(after.grid, line));
  if (length === 0) return undefined;
  return `A piece cannot stand across a partition, so ${length === 1 ? 'one is' : `${length} are`} gone.`;
};

const onPassedGoal: EditRemark = (before, after) => {
  const [old, now] = [before, after].map((plan) => [...goalsOf(plan).keys()]);
  const hasPassed = after.game === 'robots' && old.length === 1 && now.length === 1 && old[0] !== now[0];
  return hasPassed ? `The goal has passed from ${old[0]} to ${now[0]}.` : undefined;
};

const ON_EDITS = [
  onKindOfGoal,
  onResizedGame,
  onSwappedTiles,
  onCutGoals,
  onRefittedDoors,
  onBrokenGroups,
  onIce,
  onCoveredPartitions,
  onPassedGoal,
];

export const remarkOn: EditRemark = (before, after) =>
  (before.game === after.game ? ON_EDITS : [onNewGame])
    .flatMap((remark) => remark(before, after) ?? [])
    .join(' ') || undefined;
