import type { PuzzleRules } from '../engine/solver.js';
import type { Board, Plan, Route } from '../model/types.js';
import { clocksRules } from './clocks/rules.js';
import { deliveryRules } from './delivery/rules.js';
import { shopRules } from './shop/rules.js';

type Rules = PuzzleRules<Plan, Route, Board>;

const RULES: Record<Plan['kind'], Rules> = { shop: shopRules, delivery: deliveryRules, clocks: clocksRules };

export function rulesOf({ kind }: Pick<Plan, 'kind'>): Rules {
  return RULES[kind];
}
