// Runs the steps that lead from lines to a table of cells. Where a step is in doubt, each way is followed.
import { foldInto } from '../../model/grid.js';
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import { counted, quote } from '../../model/wording.js';
import { attempt, attemptEach, succeeded } from '../source/attempt.js';
import { type TextLine, without } from '../source/lines.js';
import { errorAt, placeOf, type Span, strip, trim } from '../source/span.js';
import type { ParsedText, Table, Variant } from '../tidy/parsed-text.js';
import { type Block, findBlocks, withoutLine } from './block.js';
import { findSeparator } from './cells.js';
import { unframe } from './frame.js';
import { findLiteral } from './literal.js';
import { isRushHourRecord } from './one-line.js';
import { pairsIn, startsAndGoals } from './pairs.js';
import { isColumnOfNumbers, isNumber, splitRows, type TableVariant } from './rows.js';
import { severalPlans } from './sections.js';
import { roleOf, SIZE, wordsOf } from './words.js';

export interface FoundGrid extends Pick<ParsedText, 'table' | 'goal' | 'exit' | 'variant' | 'mayBeTwoPlans'> {
  /** The lines that are no part of it. */
  above: Span[];
  below: Span[];
}

export interface Hints {
  sofa: string;
  /** Whether the text names its puzzle. */
  isNamed: boolean;
  /** Whether a second grid could be the goal. */
  lacksGoal: boolean;
}

/** The tallest start and goal with their frames, and as many lines of talk around them. */
const MAX_LINES = 6 * MAX_MAP_SIDE;
const MAX_CHARACTERS = 16 * MAX_MAP_SIDE * MAX_MAP_SIDE;

/** Gives nothing if the lines are blank, and throws if they hold no table. */
export function findGrids(allLines: TextLine[], hints: Hints): FoundGrid[] {
  const literal = findLiteral(allLines, hints);
  if (literal) return literal;
  const { lines, exit } = unframe(checkLength(withoutBlankLines(allLines)));
  if (lines.length === 0) return [];
  const records = lines.filter(({ text }) => isRushHourRecord(text));
  if (records.length > 1) throw severalPlans(records[1]);

  const readers = hints.lacksGoal ? [readWhole, readPair] : [readWhole];
  return attemptEach(blocksOf(lines, hints), (block) =>
    attemptEach(readers, (read) => read(block, hints)).map((found) => ({
      ...found,
      variant: both(block.variant, found.variant),
      above: block.above,
      below: block.below,
      exit,
    })),
  );
}

/** Of the ways to read a second grid, one that gives the first one's size, and if it can in the first one's way. */
export function matching<Found extends TableVariant>(
  found: Found[],
  { table, variant }: TableVariant,
): Found {
  const ofSize = found.filter((other) => other.table.rows.flat().length === table.rows.flat().length);
  return ofSize.find((other) => other.variant.name === variant.name) ?? ofSize.at(0) ?? found[0];
}

export function both(first: Variant, second: Variant): Variant {
  return {
    name: [first.name, second.name].filter(Boolean).join('-') || undefined,
    words: [first.words, second.words].filter(Boolean).join(', ') || undefined,
    isFallback: first.isFallback || second.isFallback,
  };
}

function readWhole(block: Block, { sofa, isNamed }: Hints): TableVariant[] {
  return attemptEach(splitRows(block.rows, sofa, isNamed), ({ table, variant }) => [
    { table: withSize(table, block, false), variant },
  ]);
}

function readPair(block: Block, { sofa, isNamed }: Hints): Omit<FoundGrid, 'above' | 'below'>[] {
  const heading = block.above.findLast(({ text }) => /\p{L}/u.test(text))?.text;
  for (const pair of pairsIn(block.rows, heading)) {
    const halves = attempt(() => pair.grids.map((half) => splitRows(half, sofa, isNamed)));
    const found = (
      succeeded(halves) ? halves[0].map((first) => [first, matching(halves[1], first)]) : []
    ).flatMap(([first, second]) =>
      startsAndGoals({ ...pair, grids: [first.table, second.table] }).map(({ table, goal, variant }) => ({
        table: withSize(table, block, true),
        goal,
        variant: both(first.variant, variant),
        mayBeTwoPlans: block.rows.length > 1 && pair.grids[0].length === 1 && !pair.headings.some(roleOf),
      })),
    );
    if (found.length > 0) return found;
  }
  return [];
}

function blocksOf(lines: TextLine[], { isNamed }: Hints): Block[] {
  const [first, end] = [lines.findIndex(isNumber), lines.findLastIndex(isNumber) + 1];
  if (isColumnOfNumbers(lines.slice(first, end)))
    return [
      { above: lines.slice(0, first), rows: lines.slice(first, end), below: lines.slice(end), variant: {} },
    ];
  const blocks = findBlocks(lines);
  // Above a grid two wide, its size would also do as a row.
  const [size, ...rows] = blocks[0].rows;
  const numbers = String(
    wordsOf(size)
      .map(Number)
      .sort((a, b) => a - b),
  );
  if (
    !isNamed &&
    rows.length > 1 &&
    numbers === `2,${rows.length}` &&
    rows.every((row) => wordsOf(row).length === 2)
  )
    blocks.push({ ...blocks[0], above: [...blocks[0].above, size], rows, variant: withoutLine(size) });
  return blocks;
}

/** Keeps the search for the grid short: far more than the largest map is not looked through. */
function checkLength(lines: TextLine[]): TextLine[] {
  if (lines.length > MAX_LINES) throw gridTooLarge(placeOf(trim(lines[MAX_MAP_SIDE])));
  let length = 0;
  for (const line of lines) {
    length += line.text.trim().length;
    if (length > MAX_CHARACTERS) throw gridTooLarge(placeOf(trim(line)));
  }
  return lines;
}

/** A line of tabs is a row only among other lines with tabs between their cells. */
function withoutBlankLines(lines: TextLine[]): TextLine[] {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  if (filled.length > 0 && findSeparator(filled.slice(-MAX_MAP_SIDE)) === '\t') return lines;
  return without(lines, ({ text }) => text.trim() === '');
}

/** A size line must agree with the grid, in either order: one that does not means that rows were lost. */
function withSize(table: Table, { above, rows }: Block, isPair: boolean): Table {
  const sizes = above.map((line) => strip(line, ' \t,;')).filter(({ text }) => SIZE.test(text));
  // Beside a height and a width, a lone number counts cases or pieces. One that stands apart only numbers the example.
  const size =
    sizes.findLast(({ text }) => /\D/.test(text)) ??
    sizes.findLast(({ line }) => isPair || line === rows[0].line - 1);
  if (!size) return table;
  const numbers = (size.text.match(/\d+/g) ?? []).map(Number);
  const [first, second = first] = numbers;
  const cells = table.rows.flat();
  // A square stays flat, since 36 cells on a line are Rush Hour with or without their size.
  if (table.isFlat && first > 1 && second > 1 && cells.length === first * second)
    return { ...table, rows: foldInto(cells, second), isFlat: first === second };

  const [height, width] = [table.rows.length, table.rows[0].length];
  const pieces = new Set(cells.map(({ text }) => text)).size - 1;
  // A lone number may be a side, the count of tiles, or a judge's count of one case.
  const agreeing =
    numbers.length === 1
      ? [[height], [width], [1], ...(cells.length > 8 ? [[cells.length - 1]] : [])]
      : [
          [height, width],
          [width, height],
          ...(height === width
            ? [
                [height, pieces],
                [height, pieces - 1],
              ]
            : []),
        ];
  if (agreeing.some((sides) => sides.every((side, index) => side === numbers[index]))) return table;
  const message = `${quote(size.text)} is neither a whole row nor the grid's size, which is ${counted(height, 'row')} of ${width}.`;
  throw errorAt(size, 'wrong-size', message);
}
