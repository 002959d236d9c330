// Runs the steps of reading that every puzzle shares. Each keeps every character's place.
import { GRID_LIMITS, MAX_PLAN_LINES } from '../model/limits.js';
import { PlanError } from '../model/plan-error.js';
import { isList, type Item } from './brackets.js';
import { cleanLines } from './clean.js';
import { unfence, unquoteWhole } from './fences.js';
import { dataIn, tableOfLists } from './literal.js';
import { readObject } from './object.js';
import { readTable } from './rows.js';
import { findSections, isKnownSetting, plainValue, type Settings } from './settings.js';
import { errorAt, original, strip, unquote } from './span.js';
import { checkRectangle, type Table } from './table.js';

/** A text's settings and grids, before any puzzle gives them a meaning. */
export interface Sheet {
  settings: Settings;
  table: Table;
  goal?: Table;
  gates?: Table;
  title?: string;
}

export function readSheet(text: string): Sheet {
  const cleaned = cleanLines(text, { lines: MAX_PLAN_LINES, reason: GRID_LIMITS });
  const lines = unquoteWhole(unfence(cleaned, isKnownSetting));
  const object = readObject(lines);
  const sections = object ? { settings: object.settings, lines: [] } : findSections(lines);
  const { settings } = sections;
  const sofa = settings.sofa ? plainValue(settings.sofa).text.toUpperCase() : 'A';

  const table = object ? tableOfItem(object.grids.main, sofa) : readTable(sections.lines, sofa);
  if (!table) {
    const message = 'There is no grid. Write rows of equal length, with "." for floor and "A" for the sofa.';
    throw new PlanError('empty', message, { line: lines.at(-1)?.line ?? 1, column: 1 });
  }

  const readGrid = (key: 'goal' | 'gates') => {
    const setting = settings[key];
    if (!setting || !(setting.lines ?? object?.grids[key])) return undefined;
    const grid = setting.lines ? readTable(setting.lines, sofa) : tableOfItem(object?.grids[key], sofa);
    if (!grid)
      throw errorAt(setting.key, 'missing-grid', `"${key}:" needs a grid below it, of the shop's size.`);
    // Only the main grid has a heading, so this is a row that does not fit.
    if (grid.title) throw errorAt(grid.title, 'ragged-row', `This line does not fit the grid of "${key}:".`);
    return grid;
  };
  return {
    settings,
    table,
    goal: readGrid('goal'),
    gates: readGrid('gates'),
    title: titleOf(settings, table),
  };
}

function tableOfItem(item: Item | undefined, sofa: string): Table | undefined {
  if (!item) return undefined;
  if (!isList(item)) return readTable([{ ...item.span, afterGap: false }], sofa);
  const lists = dataIn(item);
  if (lists.length === 0) return undefined;
  const table = tableOfLists(lists, sofa);
  if (!table.isFlat) checkRectangle(table.rows);
  return table;
}

function titleOf({ title: setting }: Settings, table: Table): string | undefined {
  let title = setting?.value ?? table.title;
  if (setting && /CSV|Spreadsheet/.test(table.form)) {
    title = unquote(strip(setting.value, setting.key.start > 0 ? ' \t,;"' : ' \t,;'));
  }
  return (title && original(title).trim()) || undefined;
}
