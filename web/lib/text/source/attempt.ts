// The reader tries several readings of a text, so a refusal of one is often a value and not the end.
import { PlanError } from '../../model/plan-error.js';

/** Returns the result, or the `PlanError` that was thrown. */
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

export function emptyIfRefused<Value>(read: () => Value[]): Value[] {
  const outcome = attempt(read);
  return succeeded(outcome) ? outcome : [];
}

/** Like `flatMap`, but skips the items that are refused. If that leaves nothing, it throws the first refusal. */
export function attemptEach<Item, Value>(items: Item[], read: (item: Item) => Value[]): Value[] {
  const outcomes = items.map((item) => attempt(() => read(item)));
  const values = outcomes.filter(succeeded).flat();
  const refusal = outcomes.find((outcome) => outcome instanceof PlanError);
  if (values.length === 0 && refusal) throw refusal;
  return values;
}
