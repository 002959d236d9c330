// The step that turns found text into cells. Each cell keeps its place in the text.
import { PlanError } from '../../model/plan-error.js';
import { freeLabels } from '../../model/shop/labels.js';
import { partsOf } from '../../model/shop/pieces.js';
import { findCells } from '../../model/grid.js';
import { attemptEach } from '../source/attempt.js';
import type { TextLine } from '../source/lines.js';
import { errorAt, original, slice, type Span, strip, trim, unquote } from '../source/span.js';
import type { ParsedText, Table } from '../tidy/parsed-text.js';
import { plainValue, type Settings } from '../tidy/settings.js';
import type { List } from './brackets.js';
import { both, findGrids, type FoundGrid, matching } from './find.js';
import { dataIn, tableOfLists } from './literal.js';
import { readObject } from './object.js';
import { findSections } from './sections.js';
import { roleOf, SIZE } from './words.js';

const GOAL_HEADING = /^\W*(?:goal|target)(?: (?:state|position|board|configuration))?\W*$/i;

/** One result for each way to find the grid. If there is none, it throws. */
export function parseFound(lines: TextLine[]): ParsedText[] {
  const object = readObject(lines);
  const sections = object ?? findSections(lines);
  const { settings } = sections;
  const sofa = settings.sofa ? plainValue(settings.sofa).text.toUpperCase() : 'A';
  const gridsIn = (list: List | undefined, rows: TextLine[], lacksGoal: boolean): FoundGrid[] => {
    if (!list) return findGrids(rows, { sofa, isNamed: settings.puzzle !== undefined, lacksGoal });
    const data = dataIn(list);
    return data.length > 0 ? [{ table: tableOfLists(data, sofa), variant: {}, above: [], below: [] }] : [];
  };

  const mains = gridsIn(object?.grids.main, sections.lines, !settings.goal && !settings.door);
  if (mains.length === 0) {
    const message = 'There is no grid. Write rows of equal length, with "." for floor and "A" for the sofa.';
    throw new PlanError('empty', message, { line: lines.at(-1)?.line ?? 1, column: 1 });
  }
  const [goals, gates, partitions] = (['goal', 'gates', 'partitions'] as const).map((key) => {
    const [setting, list] = [settings[key], object?.grids[key]];
    if (!setting || !(setting.lines ?? list)) return undefined;
    const found = gridsIn(list, setting.lines ?? [], false);
    if (found.length > 0) return found;
    throw errorAt(setting.key, 'missing-grid', `"${key}:" needs a grid below it, of the shop's size.`);
  });

  return attemptEach(mains, (main) => {
    const { above, below, ...found } = main;
    const last = above.at(-1);
    if (last && !main.goal && GOAL_HEADING.test(last.text)) {
      const message =
        'This heads a goal, but there is no start of its size. Put the start first, and then "goal:".';
      throw errorAt(trim(last), 'misplaced-setting', message);
    }
    const [goal, gate, partition] = [goals, gates, partitions].map(
      (others) => others && matching(others, main),
    );
    const heading = above.find(
      (line) => !settings.title && asTitle(line) && !(main.goal && roleOf(line.text)),
    );
    const around = [main, goal, gate, partition].flatMap((grid) =>
      grid ? [...grid.above, ...grid.below] : [],
    );
    const parsed = {
      ...found,
      settings,
      goal: goal?.table ?? main.goal,
      gates: gate?.table,
      partitions: partition?.table,
      title: object?.title ?? titleOf(settings, heading, main.table.form),
      notes: [...sections.notes, ...around].filter((note) => note !== heading),
    };
    return [parsed, ...withCasesApart(parsed)];
  });
}

/** Case is ignored, but `bbBB` could also be two pieces. This gives the lower-case ones labels of their own. */
function withCasesApart(parsed: ParsedText): ParsedText[] {
  const { rows, isFlat } = parsed.table;
  const texts = new Set(rows.flat().map(({ text }) => text));
  const lower = [...texts].filter((text) => text !== text.toUpperCase());
  // Rush Hour's floor and wall stand beside the vehicles O and X.
  if (lower.every((text) => 'ox'.includes(text)) && (isFlat || texts.has('o'))) return [];
  const isWhole = (label: string) =>
    isFlat || partsOf(findCells(rows, ({ text }) => text === label)).length === 1;
  const twins = lower.filter(
    (text) => isWhole(text) && texts.has(text.toUpperCase()) && isWhole(text.toUpperCase()),
  );
  if (twins.length === 0) return [];

  const nextLabel = freeLabels(['A', ...[...texts].map((text) => text.toUpperCase())]);
  const labels = new Map(twins.map((twin) => [twin, nextLabel()]));
  const relabel = (table: Table): Table => ({
    ...table,
    rows: table.rows.map((row) => row.map((cell) => ({ ...cell, text: labels.get(cell.text) ?? cell.text }))),
  });
  const words = [...labels].map(([twin, label]) => `lower-case ${twin} as the piece ${label}`).join(', ');
  const [goal, gates] = [parsed.goal, parsed.gates].map((table) => table && relabel(table));
  const variant = both(parsed.variant, { name: 'case-sensitive', words });
  return [{ ...parsed, table: relabel(parsed.table), goal, gates, variant }];
}

/** A note as a title, without the marks of a heading or a comment. */
export function asTitle(line: Span): Span | undefined {
  const content = strip(line, ' \t,;');
  if (/^\d+\)$|^sep=$|:$/.test(content.text) || SIZE.test(content.text)) return undefined;
  const unquoted = unquote(content);
  const title = trim(slice(unquoted, /^(?:#+ |\/\/)/.exec(unquoted.text)?.[0].length ?? 0));
  return /[\p{L}\d]/u.test(title.text) ? title : undefined;
}

export function titleOf({ title: setting }: Settings, heading?: Span, form = ''): string | undefined {
  let title = setting?.value ?? (heading && asTitle(heading));
  if (setting && ['CSV', 'Spreadsheet cells'].includes(form))
    title = unquote(strip(setting.value, setting.key.start > 0 ? ' \t,;"' : ' \t,;'));
  return (title && original(title).trim()) || undefined;
}
