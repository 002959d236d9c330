import type { ShopPlan } from '../../../../lib/index.js';
import type { PuzzleDocument } from '../../../session/session.js';
import { type Badge, doorBadges, MARKS, pieceBadges } from '../badges.js';
import { badgePaint, type Paint, paintOf, paintOfColour, type Palette } from './palette.js';

export interface PieceStyle {
  /** Absent for a sofa in its own red. */
  paint?: Paint;
  badges: readonly Badge[];
}

/** Colours by label: first the labels that the editor gives out, and then the initials that players use. */
const ROBOT_COLOURS: Partial<Record<string, string>> = {
  ...{ A: 'red', B: 'blue', C: 'green', D: 'yellow', E: 'purple', F: 'orange' },
  ...{ R: 'red', G: 'green', Y: 'yellow' },
};

export function robotPaint(label: string, palette: Palette): Paint {
  const badge = MARKS.findIndex(({ colour }) => colour === ROBOT_COLOURS[label]);
  return badge < 0 ? paintOf(label, palette) : badgePaint(badge, palette);
}

/**
 * If colours stand for doors or groups, a piece without a badge is plain. The sofa stays red unless doors have colours.
 */
export function pieceStyles(
  plan: ShopPlan,
  palette: Palette,
  colours: PuzzleDocument['colours'],
): (label: string) => PieceStyle {
  const worn = pieceBadges(plan);
  const doorsHaveColours = doorBadges(plan).some((badge) => badge !== undefined);
  return (label) => {
    const badges = worn.get(label) ?? [];
    if (badges.length > 0) return { badges, paint: badgePaint(badges[0], palette) };
    if (colours?.[label]) return { badges, paint: paintOfColour(colours[label]) };
    if (plan.game === 'robots') return { badges, paint: robotPaint(label, palette) };
    if (label === plan.sofa && !doorsHaveColours) return { badges };
    return { badges, paint: doorsHaveColours || worn.size > 0 ? palette.plain : paintOf(label, palette) };
  };
}
