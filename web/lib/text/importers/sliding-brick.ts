// The Sliding Brick Puzzle of AI courses: "width,height," and rows of -1 (goal), 0 (floor), 1 (wall), 2 (master) and bricks.
import type { Cell } from '../../model/common-types.js';
import { findCells, foldInto } from '../../model/grid.js';
import { bareShop } from '../../games/index.js';
import type { Grid } from '../../model/shop/types.js';
import { quote } from '../../model/wording.js';
import { CELLS_READ, checkRectangle } from '../grid/cells.js';
import { errorAt, matches, type Span } from '../source/span.js';
import { checkShopSize } from './drawing.js';
import type { ImportedPlan, ListImporter } from './importer.js';
import { MAX_LIST_LINES, numbersOn, separateNotes } from './piece-list.js';

const MASTER = '2';
const GOAL = '-1';
const MARKS: Partial<Record<string, string>> = { [GOAL]: '.', 0: '.', 1: '#' };
/** A grid with this many 1s cannot be tiles or dials. */
const FEWEST_WALLS = 8;

export const slidingBrick: ListImporter = (lines) => {
  if (lines.length > MAX_LIST_LINES || !lines.some(({ text }) => text.includes('-1'))) return undefined;
  const numbers = lines.flatMap((line) => numbersOn(line) ?? []);
  if (!numbers.includes(-1) || numbers.filter((number) => number === 1).length < FEWEST_WALLS)
    return undefined;
  const { entries, notes } = separateNotes(lines, (line) => numbersOn(line) !== undefined);
  const spans = rowsOf(
    entries.map((line) => matches(line, /[^\s,;]+/g, CELLS_READ)).filter((row) => row.length > 0),
  );
  checkShopSize(spans);
  const stray = spans.flat().find(({ text }) => !/^(?:-1|0|[1-9]\d{0,2})$/.test(text));
  if (stray) {
    const message = `This looks like sliding bricks, where ${quote(stray.text)} is no cell.`;
    throw errorAt(stray, 'bad-character', message);
  }

  const grid = spans.map((row) => row.map(({ text }) => MARKS[text] ?? text));
  const gates = findCells(spans, ({ text }) => text === GOAL);
  const goal = goalOf(grid, gates, spans[gates.at(0)?.row ?? 0][gates.at(0)?.column ?? 0]);
  const found: ImportedPlan = {
    plan: { ...bareShop(grid), sofa: MASTER, gates, goal },
    name: 'sliding-brick',
    form: 'Sliding brick',
    summary: 'Sliding brick: the master brick onto the goal',
    fit: 'exact',
    assumptions: ['brick 2 onto the cells of -1'],
    spans: { grid: spans },
  };
  return { found: [found], notes };
};

function rowsOf(lines: Span[][]): Span[][] {
  const [first] = lines;
  if (first.length > 2 && lines.length > 1) return checkRectangle(lines);
  const [width, height] = first.map(({ text }) => Number(text));
  const rows = lines.length > 1 ? checkRectangle(lines.slice(1)) : foldInto(first.slice(2), width || 1);
  if (rows.length === height && rows.every((row) => row.length === width)) return rows;
  const message = 'This looks like sliding bricks, but the rows do not have the width and height given here.';
  throw errorAt(first[0], 'wrong-size', message);
}

/** Draws the goal: the one place in which the master brick covers all the cells of -1. */
function goalOf(grid: Grid, gates: Cell[], blamed: Span): Grid {
  const master = findCells(grid, (cell) => cell === MASTER);
  if (master.length === 0)
    throw errorAt(blamed, 'no-sofa', 'This looks like sliding bricks, but it has no master brick, 2.');
  const isAt = (cell: Cell) => (other: Cell) => other.row === cell.row && other.column === cell.column;
  const shifted = (to: Cell) =>
    master.map(({ row, column }) => ({
      row: row + to.row - master[0].row,
      column: column + to.column - master[0].column,
    }));
  const [place, second] = findCells(grid, () => true)
    .map(shifted)
    .filter((cells) => cells.every(({ row, column }) => (grid[row]?.[column] ?? '#') !== '#'))
    .filter((cells) => gates.every((gate) => cells.some(isAt(gate))));
  if (!place)
    throw errorAt(blamed, 'goal-shape', 'The master brick, 2, cannot cover all the cells of -1.', gates);
  if (second) {
    const message =
      'The master brick can cover the goal in several places, a rule that Sofa Heist lacks. Mark with -1 enough cells to fix its place.';
    throw errorAt(blamed, 'unsupported-rule', message);
  }
  return grid.map((cells, row) =>
    cells.map((_, column) => (place.some(isAt({ row, column })) ? MASTER : '.')),
  );
}
