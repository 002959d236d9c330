import { checkDraft, checkPlan, findFault, KINDS } from '../model/check-plan.js';
import type { Reading } from '../model/common-types.js';
import type { Fault } from '../model/fault.js';
import { checkText } from '../model/limits.js';
import { PlanError } from '../model/plan-error.js';
import type { Plan } from '../model/types.js';
import { quote } from '../model/wording.js';
import type { Draft } from './puzzle-text.js';
import { guessKind, textOf } from './puzzles.js';
import { type Key, plainValue, readChoice, type Setting } from './settings.js';
import { readSheet, type Sheet } from './sheet.js';
import { errorAt } from './span.js';
import { textsOf } from './table.js';

const COMMON_KEYS: readonly Key[] = ['title', 'puzzle', 'returns'];

/** Reads a plan in any of the forms that people paste. Throws a `PlanError` that names the cause and the place. */
export function readPlan(text: string): Plan {
  const saved = readSavedPlan(text, checkPlan);
  if (saved) return saved;
  const sheet = readSheet(text);
  const draft = interpret(sheet);
  const fault = findFault(draft.plan);
  if (fault) throw locate(fault, draft, sheet);
  return draft.plan;
}

/** Reads a plan that may be unfinished: well spelt, but perhaps without a sofa or with a piece in two parts. */
export function readDraft(text: string): Plan {
  return readSavedPlan(text, checkDraft) ?? interpret(readSheet(text)).plan;
}

/** A plan object that a program saved as JSON. */
function readSavedPlan(text: string, check: (plan: Plan) => void): Plan | undefined {
  checkText(text);
  if (!/^\s*\{\s*"kind"/.test(text)) return undefined;
  try {
    const plan = JSON.parse(text.trim()) as Plan;
    check(plan);
    return { ...plan, reading: { form: 'Saved plan', assumptions: [], remarks: [] } };
  } catch (error) {
    const { code, message, cells } =
      error instanceof PlanError ? error : new PlanError('bad-array', 'This is not valid JSON.');
    throw new PlanError(code, message, { line: 1, column: 1, cells });
  }
}

function interpret(sheet: Sheet): Draft<Plan> {
  const { settings, table, title } = sheet;
  const puzzle = textOf({ kind: kindOf(sheet) });
  for (const [key, setting] of Object.entries(settings) as [Key, Setting][]) {
    if (COMMON_KEYS.includes(key) || puzzle.keys.includes(key)) continue;
    const advice = settings.puzzle ? '' : ' Delete it, or say with "puzzle:" what the grid is.';
    throw errorAt(setting.key, 'misplaced-setting', `"${key}:" does not apply to ${puzzle.name}.${advice}`);
  }

  const draft = puzzle.read(sheet);
  const reading: Reading = {
    form: draft.form ?? table.form,
    assumptions: draft.assumptions,
    remarks: [...table.remarks, ...(draft.remarks ?? [])],
  };
  if (settings.returns) {
    const { text } = plainValue(settings.returns);
    const number = /^-?\d{1,9}(?!\d)/.exec(text);
    if (number) reading.expected = Number(number[0]);
    else reading.remarks.push(`${quote(text)} after "Returns:" is no number, so it was left out.`);
  }
  return { ...draft, plan: { ...draft.plan, ...(title && { title }), reading } };
}

function kindOf({ settings, table, goal }: Sheet): Plan['kind'] {
  if (settings.puzzle) return readChoice(settings.puzzle, KINDS);
  // These settings make sense of a grid that has no A, which the guess would otherwise go by.
  const telling: Key | undefined = settings.door
    ? 'door'
    : settings.sofa
      ? 'sofa'
      : goal
        ? 'goal'
        : settings.dials && 'dials';
  const told = telling && KINDS.find((kind) => textOf({ kind }).keys.includes(telling));
  return told ?? guessKind(textsOf(table.rows));
}

function locate(
  { code, message, cells, key, index = 0 }: Fault,
  { spans }: Draft<Plan>,
  { settings }: Sheet,
): PlanError {
  const grid = (key === 'goal' && spans.goal) || spans.grid;
  const cell = cells && grid[cells[0].row][cells[0].column];
  const setting = settings[key as Key]?.all?.[index] ?? settings[key as Key];
  const blamed = key === 'goal' ? (cell ?? setting?.key) : (setting?.value ?? cell);
  return errorAt(blamed ?? spans.grid[0][0], code, message, cells);
}
