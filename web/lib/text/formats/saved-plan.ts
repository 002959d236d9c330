// A plan object that a program saved as JSON, with its keys in any order.
import { checkFields } from '../../checks/plan-fields.js';
import { PlanError } from '../../model/plan-error.js';
import { parseJson } from '../arrays/json.js';
import { attempt, succeeded } from '../attempt.js';
import { LIKELIHOOD, type ListFormat } from '../format.js';
import { errorAt, original, placeOf, trim } from '../span.js';

export const savedPlan: ListFormat = (lines) => {
  if (!/^\s*\{/.test(lines[0].text) || !lines.some(({ text }) => text.includes('"kind"'))) return undefined;
  const start = trim(lines[0]);
  const isOne =
    parseJson(lines)?.items.some(({ key }) => key?.text === 'kind') ??
    /^\{\s*"kind"/.test(start.text + (lines.at(1)?.text ?? ''));
  if (!isOne) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(lines.map(original).join('\n').trim());
  } catch {
    throw errorAt(start, 'bad-array', 'This looks like a saved plan, but it is not valid JSON.');
  }
  const plan = attempt(() => {
    checkFields(value);
    return value;
  });
  if (!succeeded(plan))
    throw new PlanError(plan.code, plan.message, { ...placeOf(start), cells: plan.cells });
  const draft = {
    plan,
    name: 'saved-plan',
    form: 'Saved plan',
    summary: 'A saved plan',
    likelihood: LIKELIHOOD.certain,
    assumptions: [],
    spans: { grid: [[start]] },
  };
  return { drafts: [draft], notes: [] };
};
