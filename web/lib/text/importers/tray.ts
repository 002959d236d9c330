// Berkeley's trays: "rows columns", then a line for each block, then a blank line and the blocks of the goal.
import { rectangle } from '../../model/grid.js';
import { freeLabels } from '../../model/shop/labels.js';
import { attempt, attemptEach, succeeded } from '../source/attempt.js';
import { errorAt, type Span, trim } from '../source/span.js';
import type { ImportedPlan, ListImporter } from './importer.js';
import { MAX_LIST_LINES, numbersOn, separateNotes, ShopBuilder } from './piece-list.js';

/** Each `place` turns the numbers of a line into a block's row, column, height and width. */
const DIALECTS = [
  {
    name: 'tray',
    fields: 'its height, width, row and column',
    place: ([height, width, row, column]: number[]) => [row, column, height, width],
  },
  {
    name: 'tray-corners',
    fields: 'its top, left, bottom and right',
    place: ([top, left, bottom, right]: number[]) => [top, left, bottom - top + 1, right - left + 1],
  },
];
type Dialect = (typeof DIALECTS)[number];

function placeOn(line: Span, dialect: Dialect): number[] | undefined {
  const numbers = numbersOn(line) ?? [];
  const place = dialect.place(numbers);
  return numbers.length === 4 && Math.min(place[2], place[3]) > 0 ? place : undefined;
}

export const tray: ListImporter = (lines) => {
  if (lines.length > MAX_LIST_LINES || !lines.some((line) => numbersOn(line)?.length === 2)) return undefined;
  const unheaded = lines.filter(({ text }) => !/^\s*\p{L}+:\s*$/u.test(text));
  const { entries, notes } = separateNotes(unheaded, (line) => numbersOn(line) !== undefined);
  const [size, ...blocks] = entries;
  if (blocks.length < 2 || numbersOn(size)?.length !== 2) return undefined;
  const typosIn = (dialect: Dialect) => blocks.filter((line) => !placeOn(line, dialect)).length;
  const dialects = DIALECTS.filter((dialect) => typosIn(dialect) < 2).sort((a, b) => typosIn(a) - typosIn(b));
  if (dialects.length === 0) return undefined;

  const gap = blocks.findIndex((line, index) => index > 0 && line.line > blocks[index - 1].line + 1);
  const [start, goal] = gap < 0 ? [blocks, []] : [blocks.slice(0, gap), blocks.slice(gap)];
  const found = attempt(() => attemptEach(dialects, (dialect) => [read(size, start, goal, dialect)]));
  if (succeeded(found)) return { found, notes };
  // A grid that is four numbers wide looks like a tray when it stands under its size.
  const [height, width] = numbersOn(size) ?? [];
  const hasRowsOfSize = [height, width].includes(4) && Math.abs(start.length - (height * width) / 4) <= 1;
  if (hasRowsOfSize && [0, start.length].includes(goal.length)) return undefined;
  throw found;
};

function read(size: Span, start: Span[], goal: Span[], dialect: Dialect): ImportedPlan {
  const [height, width] = numbersOn(size) ?? [];
  const builder = new ShopBuilder(height, width, size);
  const nextLabel = freeLabels([]);
  for (const line of [...start, ...goal]) {
    const place = placeOn(line, dialect);
    if (!place)
      throw errorAt(trim(line), 'bad-entry', `This looks like a tray, where a block is ${dialect.fields}.`);
    const [row, column, rows, columns] = place;
    const [kind, cells] = [`${rows} by ${columns}`, rectangle(row, column, rows, columns)];
    if (goal.includes(line)) builder.addGoal(kind, cells, line);
    else builder.add(nextLabel(), cells, line, kind);
  }
  if (goal.length === 0) {
    const message =
      "This looks like a tray of blocks with no goal. Add a blank line, and then the goal's blocks.";
    throw errorAt(trim(start[start.length - 1]), 'empty-goal', message);
  }
  return {
    plan: { ...builder.toPlan(), count: 'slides' },
    name: dialect.name,
    fit: 'exact',
    form: 'Tray',
    summary: `Tray: each block as ${dialect.fields}`,
    assumptions: ['blocks labelled from A in the order listed'],
    spans: builder.spans,
  };
}
