import type { Fault } from '../model/fault.js';
import { PlanError } from '../model/plan-error.js';
import type { Plan } from '../model/types.js';
import { findDeliveryFault } from './delivery-faults.js';
import { checkFields } from './plan-fields.js';
import { findShopFault } from './shop-faults.js';

/** Returns why a plan whose fields have the right types is still not a valid puzzle. */
export function findFault(plan: Plan): Fault | undefined {
  switch (plan.kind) {
    case 'shop':
      return findShopFault(plan);
    case 'delivery':
      return findDeliveryFault(plan);
    case 'clocks':
      // Every position of the dials can be solved.
      return undefined;
  }
}

/** Throws a `PlanError` unless the value is a valid plan. It may be anything that a program passed. */
export function checkPlan(plan: Plan): void {
  checkFields(plan);
  const fault = findFault(plan);
  if (fault) throw new PlanError(fault.code, fault.message, { cells: fault.cells });
}
