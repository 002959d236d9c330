// A tray of blocks: "rows columns", then "height width row column" for each block, and after a blank line those of the goal.
import { rectangle } from '../../model/grid.js';
import { bareShop } from '../../games/index.js';
import { freeLabels } from '../../model/shop/labels.js';
import { attempt, succeeded } from '../attempt.js';
import type { Line } from '../clean.js';
import { type Draft, LIKELIHOOD, type ListFormat } from '../format.js';
import { Floor, MAX_LIST_LINES, numbersOn, partNotes } from '../shop/arrange.js';
import { errorAt, trim } from '../span.js';

export const tray: ListFormat = (lines) => {
  if (
    lines.length > MAX_LIST_LINES ||
    !lines.some((line) => line.text.length < 20 && numbersOn(line)?.length === 2)
  )
    return undefined;
  const { entries, notes } = partNotes(
    lines.filter(({ text }) => !/^\s*\p{L}+:\s*$/u.test(text)),
    (line) => numbersOn(line) !== undefined,
  );
  const [size, ...blocks] = entries;
  const [height, width, excess] = (size && numbersOn(size)) ?? [];
  const sound = blocks
    .map(numbersOn)
    .filter((numbers) => numbers?.length === 4 && numbers[0] > 0 && numbers[1] > 0);
  if (width === undefined || excess !== undefined || blocks.length < 2 || sound.length < blocks.length - 1)
    return undefined;

  const goalStart = blocks.findIndex((line, index) => index > 0 && line.line > blocks[index - 1].line + 1);
  const draft = attempt(() => read(size, height, width, blocks, goalStart));
  if (succeeded(draft)) return { drafts: [draft], notes };
  // Rows of four numbers under their size are a grid.
  const isGrid =
    [height, width].includes(4) &&
    (goalStart < 0 || goalStart * 2 === blocks.length) &&
    Math.abs((goalStart < 0 ? blocks.length : goalStart) - (height * width) / 4) <= 1;
  if (isGrid) return undefined;
  throw draft;
};

function read(size: Line, height: number, width: number, lines: Line[], goalStart: number): Draft {
  const [floor, goal] = [new Floor(height, width, size), new Floor(height, width, size)];
  const nextLabel = freeLabels([]);
  const kinds = new Map<string, string[]>();
  const placed = new Map<string, number>();
  lines.forEach((line, index) => {
    const numbers = numbersOn(line) ?? [];
    const [high, wide, row, column] = numbers;
    if (numbers.length !== 4 || Math.min(high, wide) < 1)
      throw errorAt(
        trim(line),
        'bad-entry',
        'This looks like a tray, where a block is its height, width, row and column.',
      );
    const kind = `${high} by ${wide}`;
    const labels = kinds.get(kind) ?? [];
    const cells = rectangle(row, column, high, wide);
    if (goalStart < 0 || index < goalStart) {
      const label = nextLabel();
      kinds.set(kind, [...labels, label]);
      return floor.put(label, cells, line);
    }
    const count = placed.get(kind) ?? 0;
    if (count === labels.length)
      throw errorAt(trim(line), 'unknown-piece', `The tray has no block of ${kind} for this place.`);
    placed.set(kind, count + 1);
    goal.put(labels[count], cells, line);
  });
  if (goalStart < 0) {
    const message =
      "This looks like a tray of blocks with no goal. Add a blank line, and then the goal's blocks.";
    throw errorAt(trim(lines[lines.length - 1]), 'empty-goal', message);
  }
  const groups = [...placed.keys()].map((kind) => kinds.get(kind) ?? []);
  const alike = groups.filter((group) => group.length > 1);
  return {
    plan: {
      ...bareShop(floor.grid),
      sofa: groups[0][0],
      count: 'slides',
      goal: goal.grid,
      ...(alike.length > 0 && { alike }),
    },
    name: 'tray',
    form: 'Tray',
    summary: 'Tray: any blocks of their size to the places of the goal',
    likelihood: LIKELIHOOD.certain,
    assumptions: ['blocks labelled from A in the order listed', 'counted in slides'],
    spans: { grid: floor.spans, goal: goal.spans },
  };
}
