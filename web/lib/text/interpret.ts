// Checks what the importers give. meaning.ts chooses among the results.
import { findFault } from '../checks/check-plan.js';
import type { Fault } from '../model/fault.js';
import type { PlanError } from '../model/plan-error.js';
import type { Interpretation } from './importers/importer.js';
import { errorAt } from './source/span.js';
import type { Context } from './tidy/parsed-text.js';
import type { Key } from './tidy/settings.js';

export interface Checked extends Interpretation {
  context: Context;
  /** Why it is no plan. */
  fault?: PlanError;
}

export function checked(interpretation: Interpretation, context: Context): Checked {
  const fault = findFault(interpretation.plan);
  return { ...interpretation, context, fault: fault && locate(fault, interpretation, context) };
}

function locate(
  { code, message, cells, key, index = 0 }: Fault,
  { spans }: Interpretation,
  { settings }: Context,
): PlanError {
  const hasGrid = key === 'goal' || key === 'partitions';
  const grid = (hasGrid && spans[key]) || spans.grid;
  const cell = cells && grid[cells[0].row]?.[cells[0].column];
  const setting = settings[key as Key]?.all?.[index] ?? settings[key as Key];
  const blamed = hasGrid ? (cell ?? setting?.key) : (setting?.value ?? cell);
  return errorAt(blamed ?? spans.grid[0][0], code, message, cells);
}
