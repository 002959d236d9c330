import type { ShopPlan } from '../../../../lib/index.js';
import type { PuzzleDocument } from '../../../session/session.js';
import { type Badge, doorBadges, pieceBadges } from '../badges.js';
import { badgePaint, type Paint, paintOf, paintOfColour, type Palette } from './palette.js';
import { robotPaint } from './Robot.js';

export interface PieceStyle {
  /** Absent for a sofa in its own red. */
  paint?: Paint;
  badges: readonly Badge[];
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
