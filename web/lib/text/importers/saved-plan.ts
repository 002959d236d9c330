// A plan object that a program saved as JSON, with its keys in any order.
import { checkFields } from '../../checks/plan-fields.js';
import { parseBrackets } from '../grid/brackets.js';
import { attempt, succeeded } from '../source/attempt.js';
import { errorAt, original, trim } from '../source/span.js';
import type { ListImporter } from './importer.js';

export const savedPlan: ListImporter = (lines) => {
  const start = trim(lines[0]);
  if (!start.text.startsWith('{') || !lines.some(({ text }) => text.includes('"kind"'))) return undefined;
  if (!parseBrackets(lines)[0].items.some(({ key }) => key?.text === 'kind')) return undefined;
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
  if (!succeeded(plan)) throw errorAt(start, plan.code, plan.message, plan.cells);
  const words = { name: 'saved-plan', form: 'Saved plan', summary: 'A saved plan', assumptions: [] };
  return { found: [{ ...words, plan, fit: 'exact', spans: { grid: [[start]] } }], notes: [] };
};
