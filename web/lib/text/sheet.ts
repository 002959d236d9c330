// Runs the steps of reading that every grid shares. Each keeps every character's place.
import { PlanError } from '../model/plan-error.js';
import type { List } from './arrays/brackets.js';
import { dataIn, tableOfLists } from './arrays/literal.js';
import { readObject } from './arrays/object.js';
import { attempt, succeeded } from './attempt.js';
import type { Line } from './clean.js';
import { asTitle } from './grid/block.js';
import { type Context, findTables, type Found } from './grid/find.js';
import type { Exit } from './grid/frame.js';
import type { Table } from './grid/table.js';
import { ONLY_WAY, type Way } from './grid/way.js';
import { findSections, plainValue, type Settings } from './settings.js';
import { errorAt, original, type Span, strip, unquote } from './span.js';

/** A text's settings and grids, before any format gives them a meaning. */
export interface Sheet {
  settings: Settings;
  table: Table;
  goal?: Table;
  gates?: Table;
  exit?: Exit;
  title?: string;
  /** The lines that were left out. */
  notes: Span[];
  /** Only a literal reading is wanted, so a format need not guess. */
  atFaceValue?: boolean;
}

/** A sheet for each way to find the grid. There is at least one. */
export function readSheets(lines: Line[]): { way: Way; sheet: Sheet | PlanError }[] {
  const object = readObject(lines);
  const sections = object ?? findSections(lines);
  const { settings } = sections;
  const context: Context = {
    sofa: settings.sofa ? plainValue(settings.sofa).text.toUpperCase() : 'A',
    isDeclared: settings.puzzle !== undefined,
    lacksGoal: !settings.goal && !settings.door,
  };
  const tablesIn = (list: List | undefined, rows: Line[], lacksGoal = false) =>
    list ? tablesOfList(list, context) : findTables(rows, { ...context, lacksGoal });

  const mains = tablesIn(object?.grids.main, sections.lines, context.lacksGoal);
  if (mains.length === 0) {
    const message = 'There is no grid. Write rows of equal length, with "." for floor and "A" for the sofa.';
    throw new PlanError('empty', message, { line: lines.at(-1)?.line ?? 1, column: 1 });
  }

  const [goals, gates] = (['goal', 'gates'] as const).map((key) => {
    const setting = settings[key];
    if (!setting || !(setting.lines ?? object?.grids[key])) return undefined;
    return attempt(() => {
      const found = tablesIn(object?.grids[key], setting.lines ?? []);
      if (found.length > 0) return found;
      throw errorAt(setting.key, 'missing-grid', `"${key}:" needs a grid below it, of the shop's size.`);
    });
  });

  return mains.map((main) => ({
    way: main.way,
    sheet: attempt((): Sheet => {
      const table = orThrow(main.table);
      const [goal, gate] = [goals, gates].map((found) => found && matching(orThrow(found), table, main.way));
      const heading = settings.title ? undefined : main.headings.find(asTitle);
      const notes = [
        sections.notes,
        main.headings,
        ...[main, goal, gate].map((found) => found?.notes),
        goal?.headings,
        gate?.headings,
      ];
      return {
        settings,
        table,
        goal: goal ? orThrow(goal.table) : main.goal,
        gates: gate && orThrow(gate.table),
        exit: main.exit,
        title: object?.title ?? titleOf(settings, table.form, heading && asTitle(heading)),
        notes: notes.flatMap((spans) => spans ?? []).filter((note) => note !== heading),
      };
    }),
  }));
}

function orThrow<Value>(outcome: Value | PlanError): Value {
  if (succeeded(outcome)) return outcome;
  throw outcome;
}

/** Of the ways to read a setting's grid, one that gives the shop's size, and if it can the shop's own way. */
function matching(found: Found[], { rows }: Table, way: Way): Found {
  const score = ({ table, way: own }: Found) =>
    (succeeded(table) && table.rows.flat().length === rows.flat().length ? 4 : 0) +
    (own.name === way.name ? 2 : 0) +
    (own.isLiteral ? 1 : 0);
  return found.reduce((best, next) => (score(next) > score(best) ? next : best));
}

function tablesOfList(list: List, { sofa }: Context): Found[] {
  const lists = dataIn(list);
  if (lists.length === 0) return [];
  return [{ way: ONLY_WAY, table: tableOfLists(lists, sofa), headings: [], notes: [] }];
}

export function titleOf({ title: setting }: Settings, form = '', heading?: Span): string | undefined {
  let title = setting?.value ?? heading;
  if (setting && /CSV|Spreadsheet/.test(form)) {
    title = unquote(strip(setting.value, setting.key.start > 0 ? ' \t,;"' : ' \t,;'));
  }
  return (title && original(title).trim()) || undefined;
}
