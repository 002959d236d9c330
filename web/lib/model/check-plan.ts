import { clocksChecks } from './clocks/check.js';
import { deliveryChecks } from './delivery/check.js';
import { badField, type Fault, type PuzzleChecks } from './fault.js';
import { PlanError } from './plan-error.js';
import { shopChecks } from './shop/check.js';
import type { Plan } from './types.js';
import { oneOf } from './wording.js';

const CHECKS: Record<Plan['kind'], PuzzleChecks<Plan>> = {
  shop: shopChecks,
  delivery: deliveryChecks,
  clocks: clocksChecks,
};

export const KINDS = Object.keys(CHECKS) as Plan['kind'][];

/** The plan must have passed `checkDraft`. */
export function findFault(plan: Plan): Fault | undefined {
  return CHECKS[plan.kind].findFault(plan);
}

/** Throws a `PlanError` unless the value, which may be anything, is a plan that can be solved. */
export function checkPlan(plan: Plan): void {
  checkDraft(plan);
  const fault = findFault(plan);
  if (fault) throw new PlanError(fault.code, fault.message, { cells: fault.cells });
}

/** Throws a `PlanError` unless the value has the fields of a plan, finished or not. */
export function checkDraft(plan: unknown): asserts plan is Plan {
  if (typeof plan !== 'object' || plan === null || Array.isArray(plan)) {
    throw new PlanError('bad-plan', 'A plan must be text, or an object such as readPlan returns.');
  }
  const fields = plan as Record<string, unknown>;
  const kind = KINDS.find((known) => known === fields.kind);
  if (!kind) throw badField('kind', oneOf(KINDS));
  if (fields.title !== undefined && typeof fields.title !== 'string') throw badField('title', 'text');
  CHECKS[kind].checkFields(fields);
}
