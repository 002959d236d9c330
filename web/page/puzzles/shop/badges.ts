// A badge is a colour and a mark, which a door shares with its pieces, and a group's pieces with each other.
// They follow from the order of the doors and groups, unless a door names its colour.
import type { ShopPlan } from '../../../lib/index.js';
import type { Door } from '../../../lib/internal.js';
import { inOrder } from '../../session/words.js';
import { groupsOf } from './groups.js';

/** Each `path` fills the middle of a 24 by 24 box. Red comes late in the list, since it is the sofa's colour. */
export const MARKS = [
  { colour: 'blue', shape: 'circle', path: 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0z' },
  { colour: 'yellow', shape: 'triangle', path: 'M12 3l9.5 17h-19z' },
  { colour: 'green', shape: 'square', path: 'M4.5 4.5h15v15h-15z' },
  {
    colour: 'purple',
    shape: 'star',
    path: 'M12 2l3 7 7.5.5-5.7 5 1.7 7.3L12 18l-6.5 3.8 1.7-7.3-5.7-5L9 9z',
  },
  { colour: 'red', shape: 'heart', path: 'M12 21C-4 10 5-1 12 7c7-8 16 3 0 14z' },
  { colour: 'teal', shape: 'cross', path: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z' },
  { colour: 'orange', shape: 'diamond', path: 'M12 1.5L20 12l-8 10.5L4 12z' },
  { colour: 'pink', shape: 'moon', path: 'M11 3a9 9 0 1 0 10 11A7.5 7.5 0 0 1 11 3z' },
];

/** An index into `MARKS`. Past its end the colours repeat, and the mark is a number. */
export type Badge = number;

export function nameOfBadge(badge: Badge): string {
  const mark = MARKS.at(badge);
  return mark ? `${mark.colour} ${mark.shape}` : `number ${badge + 1}`;
}

/** Each door's badge. Doors for the same pieces share one, and a door for everyone has none. */
export function doorBadges({ doors = [] }: { doors?: readonly Door[] }): (Badge | undefined)[] {
  const users = doors.map(({ pieces }) => pieces && inOrder(pieces).join(' '));
  const named = doors.map(({ colour }) => colour && colour - 1);
  const badges: (Badge | undefined)[] = [];
  for (const [index, list] of users.entries()) {
    const twin = list ? users.indexOf(list) : index;
    const isTaken = (badge: Badge) =>
      badges.includes(badge) || (badge !== named[index] && named.includes(badge));
    // A door's badge is its own index while there are enough marks, so that changing one door does not recolour the
    // others.
    let badge = named[index] ?? (index < MARKS.length ? index : 0);
    if (isTaken(badge)) badge = 0;
    while (isTaken(badge)) badge++;
    badges.push(list === undefined ? undefined : twin < index ? badges[twin] : badge);
  }
  return badges;
}

/**
 * If there are doors, groups take their marks from the end of the list, so that adding or removing a door does not
 * change them.
 */
export function groupBadges(plan: ShopPlan): Badge[] {
  const [taken, groups] = [doorBadges(plan), groupsOf(plan)];
  const marks = taken.length > 0 ? [...MARKS.keys()].reverse() : [...MARKS.keys()];
  const numbers = [...taken, ...groups].map((_, index) => MARKS.length + index);
  return [...marks, ...numbers].filter((badge) => !taken.includes(badge)).slice(0, groups.length);
}

/** The badges of each piece that has any, its doors' first. */
export function pieceBadges(plan: ShopPlan): Map<string, Badge[]> {
  const worn = new Map<string, Badge[]>();
  const lists = [...(plan.doors ?? []).map(({ pieces = [] }) => pieces), ...groupsOf(plan)];
  for (const [index, badge] of [...doorBadges(plan), ...groupBadges(plan)].entries()) {
    if (badge === undefined) continue;
    for (const label of lists[index]) worn.set(label, [...new Set(worn.get(label)).add(badge)]);
  }
  return worn;
}
