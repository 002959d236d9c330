import { checkPlan } from '../checks/check-plan.js';
import { PlanError } from '../model/plan-error.js';
import type { ShopPlan } from '../model/shop/types.js';
import type { Options, Plan } from '../model/types.js';
import { readPlan } from '../text/read-plan.js';

/** Returns a checked copy of the plan, so that the caller cannot change it during a search. */
export function planOf(given: string | Plan, { count, as }: Options = {}): Plan {
  const isText = typeof given === 'string';
  if (!isText) checkPlan(given);
  // The copy is made through JSON, since `structuredClone` rejects a framework's proxy around a plan.
  const plan = isText ? readPlan(given, { as }) : (JSON.parse(JSON.stringify(given)) as Plan);
  if (!count || !('count' in plan)) return plan;
  if (isText && plan.reading)
    plan.reading.assumptions = plan.reading.assumptions.filter((words) => !words.includes(plan.count));
  plan.count = count;
  // Ice allows only one count.
  checkPlan(plan);
  return plan;
}

/** Like `planOf`, but refuses any puzzle other than a shop. `done` completes the message "Only shops can be …". */
export function shopOf(given: string | Plan, options: Options, done: string): ShopPlan {
  const plan = planOf(given, options);
  if (plan.kind === 'shop') return plan;
  throw new PlanError('not-a-shop', `Only shops can be ${done}, and this is ${plan.kind}.`);
}
