import { PlanError } from '../../model/plan-error.js';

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

/** The results for each item that is not refused. If all are refused, it throws the first one's error. */
export function attemptEach<Item, Value>(items: Item[], read: (item: Item) => Value[]): Value[] {
  const outcomes = items.map((item) => attempt(() => read(item)));
  const values = outcomes.filter(succeeded).flat();
  const refusal = outcomes.find((outcome) => outcome instanceof PlanError);
  if (values.length === 0 && refusal) throw refusal;
  return values;
}
