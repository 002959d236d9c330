// Berkeley's trays: "rows columns", then a line for each block, and after a blank line those of the goal.
import { bareShop } from '../../games/index.js';
import { rectangle } from '../../model/grid.js';
import { freeLabels } from '../../model/shop/labels.js';
import { attempt, attemptEach, succeeded } from '../source/attempt.js';
import type { TextLine } from '../source/lines.js';
import { errorAt, trim } from '../source/span.js';
import type { Interpretation, ListImporter } from './importer.js';
import { Floor, MAX_LIST_LINES, numbersOn, partNotes } from './piece-list.js';

interface Notation {
  name: string;
  words: string;
  /** From a line's numbers to a block's row, column, height and width. */
  place(numbers: number[]): number[];
}

const NOTATIONS: Notation[] = [
  {
    name: 'tray',
    words: 'its height, width, row and column',
    place: ([height, width, row, column]) => [row, column, height, width],
  },
  {
    name: 'tray-corners',
    words: 'its top, left, bottom and right',
    place: ([top, left, bottom, right]) => [top, left, bottom - top + 1, right - left + 1],
  },
];

function placeOn(line: TextLine, notation: Notation): number[] | undefined {
  const numbers = numbersOn(line) ?? [];
  const place = notation.place(numbers);
  return numbers.length === 4 && Math.min(place[2], place[3]) > 0 ? place : undefined;
}

export const tray: ListImporter = (lines) => {
  if (lines.length > MAX_LIST_LINES || !lines.some((line) => numbersOn(line)?.length === 2)) return undefined;
  const unheaded = lines.filter(({ text }) => !/^\s*\p{L}+:\s*$/u.test(text));
  const { entries, notes } = partNotes(unheaded, (line) => numbersOn(line) !== undefined);
  const [size, ...blocks] = entries;
  if (blocks.length < 2 || numbersOn(size)?.length !== 2) return undefined;
  const slipsIn = (notation: Notation) => blocks.filter((line) => !placeOn(line, notation)).length;
  const notations = NOTATIONS.filter((notation) => slipsIn(notation) < 2).sort(
    (a, b) => slipsIn(a) - slipsIn(b),
  );
  if (notations.length === 0) return undefined;

  const goalStart = blocks.findIndex((line, index) => index > 0 && line.line > blocks[index - 1].line + 1);
  const found = attempt(() =>
    attemptEach(notations, (notation) => [read(size, blocks, goalStart, notation)]),
  );
  if (succeeded(found)) return { found, notes };
  // Rows of four numbers under their size are a grid.
  const [height, width] = numbersOn(size) ?? [];
  const isGrid =
    [height, width].includes(4) &&
    (goalStart < 0 || goalStart * 2 === blocks.length) &&
    Math.abs((goalStart < 0 ? blocks.length : goalStart) - (height * width) / 4) <= 1;
  if (isGrid) return undefined;
  throw found;
};

function read(size: TextLine, lines: TextLine[], goalStart: number, notation: Notation): Interpretation {
  const [height, width] = numbersOn(size) ?? [];
  const [floor, goal] = [new Floor(height, width, size), new Floor(height, width, size)];
  const nextLabel = freeLabels([]);
  const kinds = new Map<string, string[]>();
  const placed = new Map<string, number>();
  lines.forEach((line, index) => {
    const place = placeOn(line, notation);
    if (!place)
      throw errorAt(trim(line), 'bad-entry', `This looks like a tray, where a block is ${notation.words}.`);
    const [row, column, high, wide] = place;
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
    name: notation.name,
    fit: 'exact',
    form: 'Tray',
    summary: `Tray: each block as ${notation.words}`,
    assumptions: ['blocks labelled from A in the order listed', 'counted in slides'],
    spans: { grid: floor.spans, goal: goal.spans },
  };
}
