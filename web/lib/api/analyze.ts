import { limitsOf } from '../engine/options.js';
import { PlanError } from '../model/plan-error.js';
import type { Analysis } from '../model/shop/types.js';
import type { Options, Plan } from '../model/types.js';
import { openAtlas } from '../puzzles/shop/atlas.js';
import { planOf } from './plan-of.js';

/** Counts every position that a shop can reach, and how far each is from the goal. */
export async function analyze(plan: string | Plan, options: Options = {}): Promise<Analysis> {
  const { deadline } = limitsOf(options);
  const shop = planOf(plan, options);
  if (shop.kind !== 'shop')
    throw new PlanError('not-a-shop', `Only shops can be analysed, and this is ${shop.kind}.`);
  const atlas = await openAtlas(shop, { ...options, timeLimitMs: Math.max(0, deadline - performance.now()) });
  atlas.close();
  return atlas.analysis;
}
