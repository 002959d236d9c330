// Runs the steps that lead from lines to a table of cells. Where a step has several possible results, all are kept.
import { foldInto } from '../../model/grid.js';
import { gridTooLarge, MAX_MAP_SIDE } from '../../model/limits.js';
import { counted, quote } from '../../model/wording.js';
import { attemptEach, emptyIfRefused } from '../source/attempt.js';
import { without } from '../source/lines.js';
import { errorAt, placeOf, type Span, strip, textsOf, trim } from '../source/span.js';
import type { FoundGrid, Table, TableVariant, Variant } from '../tidy/parsed-text.js';
import { type Block, findBlocks } from './block.js';
import { findSeparator } from './cells.js';
import { unframe } from './frame.js';
import { findLiteral } from './literal.js';
import { isRushHourRecord } from './one-line.js';
import { pairsIn, startsAndGoals } from './pairs.js';
import { splitRows } from './rows.js';
import { severalPlans } from './sections.js';
import { hasWord, roleOf, SIZE } from './words.js';

/** Enough for the tallest start and goal with their frames, and as many lines of notes around them. */
const MAX_LINES = 6 * MAX_MAP_SIDE;
const MAX_CHARACTERS = 16 * MAX_MAP_SIDE * MAX_MAP_SIDE;

/** Returns no grids if the lines are blank. With `mayHoldGoal`, a second grid is taken for the goal. */
export function findGrids(allLines: Span[], mayHoldGoal: boolean): FoundGrid[] {
  const literal = findLiteral(allLines, mayHoldGoal);
  if (literal) return literal;
  const { lines, exit } = unframe(checkLength(withoutBlankLines(allLines)));
  if (lines.length === 0) return [];
  const blocks = findBlocks(lines);
  const second = lines.filter(({ text }) => isRushHourRecord(text)).at(1) ?? nextNumberedHeading(blocks[0]);
  if (second) throw severalPlans(second);

  return attemptEach(blocks, (block) => {
    const { above, below, variant } = block;
    const found = attemptEach(mayHoldGoal ? [readWhole, readPair] : [readWhole], (read) => read(block));
    return found.map((one) => ({ ...one, above, below, exit, variant: combined(variant, one.variant) }));
  });
}

/** Under "Level 1", a line "Level 2" starts another plan and not the goal. */
function nextNumberedHeading({ above, rows }: Block): Span | undefined {
  const wordsIn = ({ text }: Span) => text.replace(/\d+/, '0').trim();
  const headings = above.filter(({ text }) => hasWord(text) && /\d/.test(text)).map(wordsIn);
  return rows.find((line) => headings.includes(wordsIn(line)));
}

/** Picks a way to read a second grid: one of the first grid's size, and of the same variant if possible. */
export function matching<Found extends TableVariant>(found: Found[], first: TableVariant): Found {
  const ofSize = found.filter(({ table }) => table.rows.flat().length === first.table.rows.flat().length);
  return ofSize.find(({ variant }) => variant.name === first.variant.name) ?? ofSize.at(0) ?? found[0];
}

export function combined(first: Variant, second: Variant): Variant {
  return {
    name: [first.name, second.name].filter(Boolean).join('-') || undefined,
    assumption: [first.assumption, second.assumption].filter(Boolean).join(', ') || undefined,
    isFallback: first.isFallback || second.isFallback,
  };
}

function readWhole(block: Block): TableVariant[] {
  return attemptEach(splitRows(block.rows), ({ table, variant }) => [
    { table: applySize(table, block, false), variant },
  ]);
}

function readPair(block: Block): TableVariant[] {
  const heading = block.above.findLast(({ text }) => /\p{L}/u.test(text))?.text;
  for (const pair of pairsIn(block.rows, heading)) {
    const [firsts = [], seconds] = emptyIfRefused(() => pair.grids.map(splitRows));
    const mayBeTwoPlans = block.rows.length > 1 && pair.grids[0].length === 1 && !pair.headings.some(roleOf);
    const found = firsts.flatMap((first) =>
      startsAndGoals({ ...pair, grids: [first.table, matching(seconds, first).table] }).map((one) => ({
        table: applySize(one.table, block, true),
        goal: one.goal,
        variant: combined(first.variant, one.variant),
        mayBeTwoPlans,
      })),
    );
    if (found.length > 0) return found;
  }
  return [];
}

/** Refuses a text that is far larger than the largest map, so that the search for the grid stays quick. */
function checkLength(lines: Span[]): Span[] {
  if (lines.length > MAX_LINES) throw gridTooLarge(placeOf(trim(lines[MAX_MAP_SIDE])));
  let length = 0;
  const last = lines.find(({ text }) => (length += text.trim().length) > MAX_CHARACTERS);
  if (last) throw gridTooLarge(placeOf(trim(last)));
  return lines;
}

/** A line of tabs counts as a row only if the other lines have tabs between their cells. */
function withoutBlankLines(lines: Span[]): Span[] {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  if (filled.length > 0 && findSeparator(filled.slice(-MAX_MAP_SIDE)) === '\t') return lines;
  return without(lines, ({ text }) => text.trim() === '');
}

/** Folds a flat table to its size line. A size line that disagrees with the grid is an error, as rows may be lost. */
function applySize(table: Table, { above, rows }: Block, isPair: boolean): Table {
  const sizes = above.map((line) => strip(line, ' \t,;')).filter(({ text }) => SIZE.test(text));
  // A lone number is checked only if no line gives both sides, and only if it stands directly above the grid.
  const size =
    sizes.findLast(({ text }) => /\D/.test(text)) ??
    sizes.findLast(({ line }) => isPair || line === rows[0].line - 1);
  if (!size) return table;
  const numbers = (size.text.match(/\d+/g) ?? []).map(Number);
  const [first, second = first] = numbers;
  const cells = table.rows.flat();
  // A square is still marked as flat, because 36 cells on a line are Rush Hour with or without their size.
  if (table.isFlat && first > 1 && second > 1 && cells.length === first * second)
    return { ...table, rows: foldInto(cells, second), isFlat: first === second };

  const [height, width] = [table.rows.length, table.rows[0].length];
  const pieces = new Set(textsOf(cells)).size - 1;
  // A lone number may be a side, a judge's count of one case, or the number of tiles.
  const fitsAlone = [height, width, 1].includes(first) || (cells.length > 8 && first === cells.length - 1);
  // A square's side may be followed by the number of its pieces, with or without the red car.
  const seconds = height === width ? [width, pieces, pieces - 1] : [width];
  const fitsBoth = (first === height && seconds.includes(second)) || (first === width && second === height);
  if (numbers.length === 1 ? fitsAlone : fitsBoth) return table;
  const message = `${quote(size.text)} is neither a whole row nor the grid's size, which is ${counted(height, 'row')} of ${width}.`;
  throw errorAt(size, 'wrong-size', message);
}
