// Runs the steps that lead from lines to a table of cells. Where a step is in doubt, each way is followed.
import { foldInto } from '../../model/grid.js';
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import type { PlanError } from '../../model/plan-error.js';
import { counted, quote } from '../../model/wording.js';
import { readLiteral } from '../arrays/literal.js';
import { attempt, succeeded } from '../attempt.js';
import { type Line, without } from '../clean.js';
import { severalPlans } from '../settings.js';
import { errorAt, placeOf, type Span, strip, trim } from '../span.js';
import { type Block, findBlock } from './block.js';
import { findSeparator } from './cells.js';
import { type Exit, unframe } from './frame.js';
import { halvesOf, isGoalOf } from './halves.js';
import { isRushHourRecord } from './one-line.js';
import { isColumnOfNumbers, splitRows } from './rows.js';
import type { Table } from './table.js';
import { tidyTable } from './tidy.js';
import { both, LESS_LIKELY, MORE_LIKELY, ONLY_WAY, type Way } from './way.js';
import { SIZE } from './words.js';

export interface Found {
  way: Way;
  table: Table | PlanError;
  /** A second grid that no keyword announced. */
  goal?: Table;
  exit?: Exit;
  /** The lines that are no part of it, above and elsewhere. */
  headings: Span[];
  notes: Span[];
}

export interface Context {
  sofa: string;
  isDeclared: boolean;
  /** Whether a second grid could be the goal. */
  lacksGoal: boolean;
}

const SECOND_GRID: Way = {
  name: 'start-and-goal',
  words: 'the second grid as the goal',
  likelihood: MORE_LIKELY ** 2,
  isLiteral: false,
  isLastResort: true,
};

/** The tallest start and goal, and as many lines of talk around them. */
const MAX_LINES = 3 * MAX_MAP_SIDE;
const MAX_CHARACTERS = 16 * MAX_MAP_SIDE * MAX_MAP_SIDE;

/** Nothing if the lines are blank. */
export function findTables(allLines: Line[], context: Context): Found[] {
  const tidy = tidyTable(allLines);
  if (tidy && !(context.lacksGoal && halvesOf(allLines).length > 0))
    return [{ way: ONLY_WAY, table: tidy, headings: [], notes: [] }];
  const literal = readLiteral(allLines, context.sofa, context.lacksGoal);
  if (literal) {
    const { goal, ...found } = literal;
    return [{ ...found, goal, way: goal ? SECOND_GRID : ONLY_WAY }];
  }
  const filled = dropBlankLines(allLines);
  if (filled.length > 2 * MAX_LINES) throw gridTooLarge(placeOf(trim(filled[MAX_MAP_SIDE])));
  checkLength(filled);
  const { lines, exit } = unframe(filled);
  if (lines.length === 0) return [];
  const records = lines.filter(isRushHourRecord);
  if (records.length > 1) throw severalPlans(records[1]);
  if (lines.length > MAX_LINES) throw gridTooLarge(placeOf(trim(lines[MAX_MAP_SIDE])));

  return blocksOf(lines, context).flatMap(([way, block]) => {
    const sizes = block.above.map((line) => strip(line, ' \t,;')).filter(({ text }) => SIZE.test(text));
    const common = { exit, headings: block.above, notes: block.below };
    const tables = splitRows(block.rows, context.sofa, context.isDeclared).map((split): Found => {
      const { table } = split;
      const sized = succeeded(table) ? attempt(() => withSize(table, sizes, block.rows[0])) : table;
      return { ...common, way: both(way, split.way), table: sized };
    });
    const pairs = (context.lacksGoal ? halvesOf(block.rows) : []).flatMap(
      ({ start, goal, notes, areApart }): Found[] => {
        const [first, second] = [start, goal].map((half) => bestTable(half, context));
        if (!first || !second || !isGoalOf(first, second, areApart)) return [];
        const table = attempt(() => withSize(first, sizes, start[0]));
        return [
          { ...common, way: both(way, SECOND_GRID), table, goal: second, notes: [...notes, ...block.below] },
        ];
      },
    );
    return [...tables, ...pairs.slice(0, 1)];
  });
}

/** Keeps the search for the grid short: far more than the largest map is not looked through. */
function checkLength(lines: Line[]): void {
  let length = 0;
  for (const line of lines) {
    length += line.text.trim().length;
    if (length > MAX_CHARACTERS) throw gridTooLarge(placeOf(trim(line)));
  }
}

function bestTable(lines: Line[], { sofa, isDeclared }: Context): Table | undefined {
  const splits = splitRows(lines, sofa, isDeclared).sort((a, b) => b.way.likelihood - a.way.likelihood);
  return splits.map(({ table }) => table).find(succeeded);
}

/** The block as it is likeliest meant, and then with each doubtful line taken the other way. */
function blocksOf(lines: Line[], { isDeclared }: Context): [Way, Block][] {
  const [first, last] = [lines.findIndex(isNumber), lines.findLastIndex(isNumber) + 1];
  const { doubts, ...block } = isColumnOfNumbers(lines.slice(first, last))
    ? { above: lines.slice(0, first), rows: lines.slice(first, last), below: lines.slice(last), doubts: [] }
    : findBlock(lines);
  if (!isDeclared && givesSize(block.rows)) doubts.push({ line: block.rows[0], isPlainlyNote: false });
  const dropping = (dropped: Line[]): Block => ({
    above: [...block.above, ...dropped.filter((line) => line === block.rows[0])],
    rows: block.rows.filter((line) => !dropped.includes(line)),
    below: [...dropped.filter((line) => line !== block.rows[0]), ...block.below],
  });
  const usual = doubts.filter(({ isPlainlyNote }) => isPlainlyNote).map(({ line }) => line);
  const kept = doubts
    .filter(({ isPlainlyNote }) => !isPlainlyNote)
    .map(({ line }) => `line ${line.line} as a row`);
  return [
    [{ likelihood: 1, isLiteral: usual.length === 0, words: kept.join(', ') || undefined }, dropping(usual)],
    ...doubts.map(({ line, isPlainlyNote }): [Way, Block] => [
      {
        name: `${isPlainlyNote ? 'with' : 'without'}-line-${line.line}`,
        words: isPlainlyNote ? `line ${line.line} as a row` : `line ${line.line} left out`,
        likelihood: isPlainlyNote ? LESS_LIKELY : MORE_LIKELY,
        isLiteral: false,
      },
      dropping(isPlainlyNote ? usual.filter((other) => other !== line) : [...usual, line]),
    ]),
  ];
}

/** Above a grid two wide, its size would also do as a row. */
function givesSize([first, ...rest]: Line[]): boolean {
  const [, height] = /^\s*(?:2\s+(?=\d)|(?=\d+\s+2\s*$))(\d+)(?:\s+2)?\s*$/.exec(first.text) ?? [];
  return (
    Number(height) === rest.length &&
    rest.length > 1 &&
    rest.every(({ text }) => /^\s*\S+\s+\S+\s*$/.test(text))
  );
}

function isNumber({ text }: Line): boolean {
  return /^\s*\d+\s*$/.test(text);
}

/** A line of tabs is a row only among other lines with tabs between their cells. */
function dropBlankLines(lines: Line[]): Line[] {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  if (filled.length === lines.length) return lines;
  if (filled.length > 0 && findSeparator(filled.slice(-MAX_MAP_SIDE)) === '\t') return lines;
  return without(lines, ({ text }) => text.trim() === '');
}

/** A size line must agree with the grid, in either order: one that does not means that rows were lost. */
function withSize(table: Table, sizes: Span[], firstRow: Line): Table {
  // Beside a pair, a lone number counts cases or pieces. One that stands apart only numbers the example.
  const size =
    sizes.findLast(({ text }) => /\D/.test(text)) ?? sizes.find(({ line }) => line === firstRow.line - 1);
  if (!size) return table;
  const numbers = (size.text.match(/\d+/g) ?? []).map(Number);
  const [first, second = first] = numbers;
  const cells = table.rows.flat();
  // A square stays flat, since 36 cells on a line are Rush Hour with or without their size.
  if (table.isFlat && first > 1 && second > 1 && cells.length === first * second)
    return { ...table, rows: foldInto(cells, second), isFlat: first === second };
  const [height, width] = [table.rows.length, table.rows[0].length];
  const agrees =
    numbers.length === 1
      ? [height, width].includes(first) || (first === cells.length - 1 && first > 7)
      : (first === height && second === width) || (first === width && second === height);
  if (agrees) return table;
  const message = `${quote(size.text)} is neither a whole row nor the grid's size, which is ${counted(height, 'row')} of ${width}.`;
  throw errorAt(size, 'wrong-size', message);
}
