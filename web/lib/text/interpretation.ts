// Checks the plans that importers return, and traces their faults back to the text.
import { findFault } from '../checks/check-plan.js';
import type { Fit } from '../games/game.js';
import type { Fault } from '../model/fault.js';
import type { PlanError } from '../model/plan-error.js';
import type { GridImporter, ImportedPlan } from './importers/importer.js';
import { errorAt } from './source/span.js';
import type { Context, ParsedText } from './tidy/parsed-text.js';
import type { Key } from './tidy/settings.js';

/** One puzzle that a text may mean. It is valid unless it has an `error`. */
export interface Interpretation extends ImportedPlan {
  context: Context;
  error?: PlanError;
}

export interface Meaning {
  /** A clear text has one choice, and an ambiguous text has several. An invalid text has one, with its error. */
  choices: Interpretation[];
  /** Every interpretation, chosen or not. */
  all: Interpretation[];
}

export const valid = (found: Interpretation[]) => found.filter(({ error }) => !error);
export const fitting = (found: Interpretation[], ...fits: Fit[]) =>
  found.filter(({ fit }) => fits.includes(fit));
export const firstNonEmpty = (...lists: Interpretation[][]) => lists.find((list) => list.length > 0) ?? [];
export const validOrFirst = (found: Interpretation[]) => firstNonEmpty(valid(found), found.slice(0, 1));

export function interpret(importer: GridImporter, parsed: ParsedText, isNamed = false): Interpretation[] {
  return importer(parsed, isNamed).map((imported) => checkImported(imported, parsed));
}

export function checkImported(imported: ImportedPlan, context: Context): Interpretation {
  const fault = findFault(imported.plan);
  return { ...imported, context, error: fault && locate(fault, imported, context) };
}

/** Turns a fault into an error that points at the cell or the setting in the text. */
function locate(fault: Fault, { spans }: ImportedPlan, { settings }: Context): PlanError {
  const { code, message, cells, key, index = 0 } = fault;
  const hasGrid = key === 'goal' || key === 'partitions';
  const grid = (hasGrid && spans[key]) || spans.grid;
  const cell = cells && grid[cells[0].row]?.[cells[0].column];
  const setting = settings[key as Key]?.all?.[index] ?? settings[key as Key];
  const blamed = hasGrid ? (cell ?? setting?.key) : (setting?.value ?? cell);
  return errorAt(blamed ?? spans.grid[0][0], code, message, cells);
}
