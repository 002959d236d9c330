import type { ShopPlan } from '../../lib/index.js';
import { piecesOf } from '../../lib/internal.js';
import { drawingOfPlan } from '../session/drawing.js';
import type { ReviewStep } from './review.js';

export interface Verdict {
  lead: string;
  rest: string;
  /** Whether the plan can be solved as it stands. */
  usable: boolean;
}

const LEADS = {
  sure: 'The board was read.',
  unsure: 'Check this reading: it may be wrong.',
  mended: 'As you mended it.',
};

/** What is to be said of a reading, and of the rules that it gets. */
export function verdictOn({ state, doubts = [] }: ReviewStep, plan: ShopPlan): Verdict {
  const unusable = (lead: string, rest = ''): Verdict => ({ lead, rest, usable: false });
  if (state === 'reading') return unusable('Reading the picture…');
  if (state === 'no-board') return unusable('No board was found.', 'If there is one, put the grid on it.');
  if (plan.game !== 'tiles' && !piecesOf(plan.grid).has(plan.sofa))
    return unusable('No piece has to get out yet.', 'Choose it with Sofa.');
  const { fault } = drawingOfPlan(plan);
  if (fault) return unusable('This cannot be solved yet.', fault.error.message);
  const rails =
    plan.horizontal.length + plan.vertical.length > 0 ? ' Pieces slide only along their length.' : '';
  const rest = [...(state === 'unsure' ? doubts : []), `${plan.reading?.summary}.${rails}`].join(' ');
  return { lead: LEADS[state], rest, usable: true };
}
