// Helpers for the formats that list their pieces instead of drawing them.
import { bareShop } from '../../games/index.js';
import type { Cell } from '../../model/common-types.js';
import { MAX_PIECES, MAX_SHOP_SIDE } from '../../model/limits.js';
import type { Grid, ShopPlan } from '../../model/shop/types.js';
import { errorAt, type Span, trim } from '../source/span.js';

/** Enough for a line for each piece and for its goal, and as many notes. */
export const MAX_LIST_LINES = 4 * MAX_PIECES;
/** Enough for the largest board of sliding bricks on one line. */
const MAX_LINE_LENGTH = 4 * MAX_SHOP_SIDE * MAX_SHOP_SIDE;

/** Fills a grid and its goal piece by piece, and remembers which line filled each cell. */
export class ShopBuilder {
  readonly grid: Grid;
  readonly #goal: Grid;
  readonly spans: { grid: Span[][]; goal: Span[][] };
  /** For each kind of piece, the labels of all its pieces, and those that have a place in the goal. */
  readonly #labels = new Map<string, string[]>();
  readonly #placed = new Map<string, string[]>();

  constructor(height: number, width: number, sizeLine: Span) {
    const size = trim(sizeLine);
    if (Math.min(height, width) < 1)
      throw errorAt(size, 'wrong-size', 'A board needs at least one row and one column.');
    if (Math.max(height, width) > MAX_SHOP_SIDE) {
      const message = `The board has ${height} by ${width} cells, past a shop's limit of ${MAX_SHOP_SIDE} by ${MAX_SHOP_SIDE}.`;
      throw errorAt(size, 'too-large', message);
    }
    const filled = <Value>(value: Value) =>
      Array.from({ length: height }, () => Array<Value>(width).fill(value));
    [this.grid, this.#goal] = [filled('.'), filled('.')];
    this.spans = { grid: filled(size), goal: filled(size) };
  }

  /** Adds a piece or a wall. Pieces of one `kind` are interchangeable in the goal. */
  add(label: string, cells: Cell[], line: Span, kind = ''): void {
    this.#labels.set(kind, [...(this.#labels.get(kind) ?? []), label]);
    paint(this.grid, this.spans.grid, label, cells, trim(line));
  }

  addGoal(kind: string, cells: Cell[], line: Span): void {
    const placed = this.#placed.get(kind) ?? [];
    const label = this.#labels.get(kind)?.[placed.length];
    if (!label) throw errorAt(trim(line), 'unknown-piece', `No piece of ${kind} is left for this place.`);
    this.#placed.set(kind, [...placed, label]);
    paint(this.#goal, this.spans.goal, label, cells, trim(line));
  }

  /** The first piece of the goal becomes the sofa, so the goal must not be empty. */
  toPlan(): ShopPlan {
    const groups = [...this.#placed.keys()].map((kind) => this.#labels.get(kind) ?? []);
    const alike = groups.filter((group) => group.length > 1);
    return {
      ...bareShop(this.grid),
      sofa: groups[0][0],
      goal: this.#goal,
      ...(alike.length > 0 && { alike }),
    };
  }
}

function paint(grid: Grid, spans: Span[][], label: string, cells: Cell[], line: Span): void {
  for (const { row, column } of cells) {
    const there = grid[row]?.[column] as string | undefined;
    if (there === undefined) throw errorAt(line, 'bad-place', 'This reaches past the edge of the board.');
    if (there !== '.' && there !== label) {
      const message = `This overlaps what line ${spans[row][column].line} put there.`;
      throw errorAt(line, 'bad-place', message, [{ row, column }]);
    }
    grid[row][column] = label;
    spans[row][column] = line;
  }
}

/** Returns the whole numbers of a line that holds nothing else. */
export function numbersOn({ text }: Span): number[] | undefined {
  const words = text.length > MAX_LINE_LENGTH ? [] : text.split(/[\s,;]+/).filter((word) => word !== '');
  return words.length > 0 && words.every((word) => /^-?\d{1,9}$/.test(word)) ? words.map(Number) : undefined;
}

/** Notes are comments, and words above or below the list. Any other line is an entry, even if it is a faulty one. */
export function separateNotes(lines: Span[], isEntry: (line: Span) => boolean) {
  const [first, last] = [lines.findIndex(isEntry), lines.findLastIndex(isEntry)];
  const isNote = ({ text }: Span, index: number) => {
    const start = text.slice(0, 200);
    const count = (kind: RegExp) => start.split(/[\s,;|()"]+/).filter((word) => kind.test(word)).length;
    const isWords =
      /\p{L}{2}/u.test(start) && (count(/^-?\d+$/) < 2 || count(/\p{L}/u) > count(/^-?\d+$/) + 1);
    return /^\s*(?:[#!]|\/\/|[-*=,;|:.\s]*$)/.test(start) || (isWords && (index < first || index > last));
  };
  return { entries: lines.filter((line, index) => !isNote(line, index)), notes: lines.filter(isNote) };
}
