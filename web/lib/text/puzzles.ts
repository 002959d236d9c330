import { KINDS } from '../model/check-plan.js';
import type { Plan } from '../model/types.js';
import { clocksText } from './clocks.js';
import { deliveryText } from './delivery.js';
import type { PuzzleText } from './puzzle-text.js';
import { shopText } from './shop/text.js';

type Kind = Plan['kind'];

const TEXTS: Record<Kind, PuzzleText<Plan>> = { shop: shopText, delivery: deliveryText, clocks: clocksText };

export const DEFAULT_KIND: Kind = 'shop';

export function textOf({ kind }: Pick<Plan, 'kind'>): PuzzleText<Plan> {
  return TEXTS[kind];
}

/** What cells are taken for when no setting says. */
export function guessKind(cells: string[][]): Kind {
  return KINDS.find((kind) => TEXTS[kind].claims?.(cells)) ?? DEFAULT_KIND;
}
