import { checkPlan } from '../checks/check-plan.js';
import { PlanError } from '../model/plan-error.js';
import type { ShopPlan } from '../model/shop/types.js';
import type { Options, Plan } from '../model/types.js';
import { readPlan } from '../text/read-plan.js';

/** A checked plan of our own, which the caller cannot change under a search. */
export function planOf(given: string | Plan, { count, as }: Options = {}): Plan {
  if (typeof given !== 'string') checkPlan(given);
  // Through JSON, since a framework's proxy around a plan cannot be cloned.
  const plan =
    typeof given === 'string' ? readPlan(given, { as }) : (JSON.parse(JSON.stringify(given)) as Plan);
  if (!count || !('count' in plan) || count === plan.count) return plan;
  const counted = { ...plan, count };
  // Ice allows only one count.
  checkPlan(counted);
  return counted;
}

/** As `planOf`, for what only shops can have `done` to them. */
export function shopOf(given: string | Plan, options: Options, done: string): ShopPlan {
  const plan = planOf(given, options);
  if (plan.kind === 'shop') return plan;
  throw new PlanError('not-a-shop', `Only shops can be ${done}, and this is ${plan.kind}.`);
}
