// Turns text as people paste it into settings and tables of cells. Each cell keeps its place in the text.
import { findCells } from '../../model/grid.js';
import { PlanError } from '../../model/plan-error.js';
import { freeLabels } from '../../model/shop/labels.js';
import { partsOf } from '../../model/shop/pieces.js';
import { attemptEach } from '../source/attempt.js';
import { errorAt, original, slice, type Span, strip, textsOf, trim, unquote } from '../source/span.js';
import type { ParsedText, Table } from '../tidy/parsed-text.js';
import { GRID_KEYS, type Settings } from '../tidy/settings.js';
import { combined, findGrids, matching } from './find.js';
import { readObject } from './object.js';
import { findSections } from './sections.js';
import { roleOf, SIZE } from './words.js';

const GOAL_HEADING = /^\W*(?:goal|target)(?: (?:state|position|board|configuration))?\W*$/i;

/** Returns one result for each way to find the grid. Throws if there is none. */
export function parseFound(allLines: Span[]): ParsedText[] {
  const { settings, lines, notes } = readObject(allLines) ?? findSections(allLines);
  const mains = findGrids(lines, !settings.goal && !settings.door);
  if (mains.length === 0) {
    const message = 'There is no grid. Write rows of equal length, with "." for floor and "A" for the sofa.';
    throw new PlanError('empty', message, { line: allLines.at(-1)?.line ?? 1, column: 1 });
  }
  const settingGrids = GRID_KEYS.flatMap((key) => {
    const setting = settings[key];
    if (!setting?.lines) return [];
    const found = findGrids(setting.lines, false);
    if (found.length > 0) return { key, found };
    throw errorAt(setting.key, 'missing-grid', `"${key}:" needs a grid below it, of the shop's size.`);
  });

  return attemptEach(mains, ({ above, below, ...main }) => {
    const last = above.at(-1);
    if (last && !main.goal && GOAL_HEADING.test(last.text)) {
      const message =
        'This heads a goal, but there is no start of its size. Put the start first, and then "goal:".';
      throw errorAt(trim(last), 'misplaced-setting', message);
    }
    const heading = above.find(
      (line) => !settings.title && asTitle(line) && !(main.goal && roleOf(line.text)),
    );
    const parsed: ParsedText = {
      ...main,
      settings,
      title: titleOf(settings, heading, main.table.form),
      notes: [...notes, ...above, ...below].filter((note) => note !== heading),
    };
    for (const { key, found } of settingGrids) {
      const grid = matching(found, main);
      parsed[key] = grid.table;
      parsed.notes.push(...grid.above, ...grid.below);
    }
    return [parsed, ...caseSensitive(parsed)];
  });
}

/** Case is usually ignored, but `bbBB` could be two pieces. This variant gives the lower-case one its own label. */
function caseSensitive(parsed: ParsedText): ParsedText[] {
  const { rows, isFlat } = parsed.table;
  const texts = new Set(textsOf(rows.flat()));
  const lower = [...texts].filter((text) => text !== text.toUpperCase());
  // Rush Hour has o as floor and x as wall, beside the vehicles O and X.
  if (lower.every((text) => 'ox'.includes(text)) && (isFlat || (texts.has('o') && !texts.has('.'))))
    return [];
  const isPiece = (label: string) =>
    texts.has(label) && (isFlat || partsOf(findCells(rows, ({ text }) => text === label)).length === 1);
  const twins = lower.filter((text) => isPiece(text) && isPiece(text.toUpperCase()));
  if (twins.length === 0) return [];

  const nextLabel = freeLabels(['A', ...[...texts].map((text) => text.toUpperCase())]);
  const labels = new Map(twins.map((twin) => [twin, nextLabel()]));
  const relabel = (table: Table): Table => ({
    ...table,
    rows: table.rows.map((row) => row.map((cell) => ({ ...cell, text: labels.get(cell.text) ?? cell.text }))),
  });
  const assumption = [...labels]
    .map(([twin, label]) => `lower-case ${twin} as the piece ${label}`)
    .join(', ');
  const [goal, gates] = [parsed.goal, parsed.gates].map((table) => table && relabel(table));
  const variant = combined(parsed.variant, { name: 'case-sensitive', assumption });
  return [{ ...parsed, table: relabel(parsed.table), goal, gates, variant }];
}

/** Returns the line without the marks of a heading or a comment, if it can serve as a title. */
export function asTitle(line: Span): Span | undefined {
  const content = strip(line, ' \t,;');
  if (/^\d+\)$|^sep=$|:$/.test(content.text) || SIZE.test(content.text)) return undefined;
  const unquoted = unquote(content);
  const title = trim(slice(unquoted, /^(?:#+ |\/\/)/.exec(unquoted.text)?.[0].length ?? 0));
  return /[\p{L}\d]/u.test(title.text) ? title : undefined;
}

export function titleOf({ title: setting }: Settings, heading?: Span, form = ''): string | undefined {
  let title = setting?.value ?? (heading && asTitle(heading));
  // A spreadsheet pads the line with empty cells, and may put the whole setting in quotes.
  if (setting && ['CSV', 'Spreadsheet cells'].includes(form))
    title = unquote(strip(setting.value, setting.key.start > 0 ? ' \t,;"' : ' \t,;'));
  return (title && original(title).trim()) || undefined;
}
