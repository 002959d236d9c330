// What the formats share that list their pieces instead of drawing them.
import type { Cell } from '../../model/common-types.js';
import { MAX_PIECES, MAX_SHOP_SIDE } from '../../model/limits.js';
import type { Grid } from '../../model/shop/types.js';
import type { TextLine } from '../source/lines.js';
import { errorAt, type Span, trim } from '../source/span.js';

/** An entry for each piece and its goal, and as many notes. */
export const MAX_LIST_LINES = 4 * MAX_PIECES;

/** The largest board of bricks on one line. */
const LONGEST_ENTRY = 4 * MAX_SHOP_SIDE * MAX_SHOP_SIDE;

/** A grid that is filled piece by piece, and knows the line that filled each cell. */
export class Floor {
  readonly grid: Grid;
  readonly spans: Span[][];

  constructor(height: number, width: number, size: Span) {
    if (Math.min(height, width) < 1)
      throw errorAt(trim(size), 'wrong-size', 'A board needs at least one row and one column.');
    if (Math.max(height, width) > MAX_SHOP_SIDE) {
      const message = `The board has ${height} by ${width} cells, past a shop's limit of ${MAX_SHOP_SIDE} by ${MAX_SHOP_SIDE}.`;
      throw errorAt(trim(size), 'too-large', message);
    }
    this.grid = Array.from({ length: height }, () => Array<string>(width).fill('.'));
    this.spans = this.grid.map((row) => row.map(() => trim(size)));
  }

  put(label: string, cells: Cell[], line: Span): void {
    for (const { row, column } of cells) {
      const there = this.grid[row]?.[column] as string | undefined;
      if (there === undefined)
        throw errorAt(trim(line), 'bad-place', 'This reaches past the edge of the board.');
      if (there !== '.' && there !== label)
        throw errorAt(
          trim(line),
          'bad-place',
          `This overlaps what line ${this.spans[row][column].line} put there.`,
          [{ row, column }],
        );
      this.grid[row][column] = label;
      this.spans[row][column] = trim(line);
    }
  }
}

/** The whole numbers of a line that holds nothing else. */
export function numbersOn({ text }: Span): number[] | undefined {
  const words = text.length > LONGEST_ENTRY ? [] : text.split(/[\s,;]+/).filter((word) => word !== '');
  return words.length > 0 && words.every((word) => /^-?\d{1,9}$/.test(word)) ? words.map(Number) : undefined;
}

/** Parts the entries of a list from its comments and the words around it. What has neither is an entry, if a faulty one. */
export function partNotes(
  lines: TextLine[],
  isEntry: (line: TextLine) => boolean,
): { entries: TextLine[]; notes: TextLine[] } {
  const [first, last] = [lines.findIndex(isEntry), lines.findLastIndex(isEntry)];
  const parted = { entries: [] as TextLine[], notes: [] as TextLine[] };
  lines.forEach((line, index) => {
    const start = line.text.slice(0, 200);
    const words = start.split(/[\s,;|()"]+/);
    const [numbers, names] = [/^-?\d+$/, /\p{L}/u].map(
      (kind) => words.filter((word) => kind.test(word)).length,
    );
    const isWords = /\p{L}{2}/u.test(start) && (numbers < 2 || names > numbers + 1);
    const isNote =
      /^\s*(?:[#!]|\/\/|[-*=,;|:.\s]*$)/.test(start) || (isWords && (index < first || index > last));
    parted[isNote ? 'notes' : 'entries'].push(line);
  });
  return parted;
}
