import { PlanError } from '../model/plan-error.js';

/** The value, or the refusal of the input, which another reading may yet make good. */
export function attempt<Value>(read: () => Value): Value | PlanError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PlanError) return error;
    throw error;
  }
}

export function succeeded<Value>(outcome: Value | PlanError): outcome is Value {
  return !(outcome instanceof PlanError);
}
