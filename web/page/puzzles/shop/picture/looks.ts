import type { ShopPlan } from '../../../../lib/index.js';
import type { Work } from '../../../session/session.js';
import { type Badge, doorBadges, pieceBadges } from '../badges.js';
import { badgeFinish, type Finish, finishOf, paintedFinish, type Palette } from './palette.js';

export interface Look {
  /** Absent for a sofa in its own red. */
  finish?: Finish;
  badges: readonly Badge[];
}

/** Where colour has a meaning, a piece without a badge is plain. The sofa stays red unless doors have colours. */
export function looksOf(plan: ShopPlan, palette: Palette, colours: Work['colours']): (label: string) => Look {
  const worn = pieceBadges(plan);
  const doorsHaveColours = doorBadges(plan).some((badge) => badge !== undefined);
  return (label) => {
    const badges = worn.get(label) ?? [];
    if (badges.length > 0) return { badges, finish: badgeFinish(badges[0], palette) };
    if (colours?.[label]) return { badges, finish: paintedFinish(colours[label]) };
    if (label === plan.sofa && !doorsHaveColours) return { badges };
    return { badges, finish: doorsHaveColours || worn.size > 0 ? palette.plain : finishOf(label, palette) };
  };
}
