// The Sliding Brick Puzzle of AI courses: "width,height," and rows of -1 (goal), 0 (floor), 1 (wall), 2 (master) and bricks.
import type { Cell } from '../../model/common-types.js';
import { findCells, foldInto } from '../../model/grid.js';
import { bareShop } from '../../games/index.js';
import type { Edge, Grid } from '../../model/shop/types.js';
import { quote } from '../../model/wording.js';
import { CELLS_READ, checkRectangle } from '../grid/cells.js';
import { errorAt, matches, type Span } from '../source/span.js';
import { checkShopSize } from './drawing.js';
import type { Interpretation, ListImporter } from './importer.js';
import { MAX_LIST_LINES, numbersOn, partNotes } from './piece-list.js';

const MASTER = '2';
const GOAL = '-1';
const MARKS: Partial<Record<string, string>> = { [GOAL]: '.', 0: '.', 1: '#' };
/** More than tiles or dials have. */
const FEWEST_WALLS = 8;

export const slidingBrick: ListImporter = (lines) => {
  if (lines.length > MAX_LIST_LINES || !lines.some(({ text }) => text.includes('-1'))) return undefined;
  const numbers = lines.flatMap((line) => numbersOn(line) ?? []);
  if (!numbers.includes(-1) || numbers.filter((number) => number === 1).length < FEWEST_WALLS)
    return undefined;
  const { entries, notes } = partNotes(lines, (line) => numbersOn(line) !== undefined);
  const spans = rowsOf(
    entries.map((line) => matches(line, /[^\s,;]+/g, CELLS_READ)).filter((row) => row.length > 0),
  );
  checkShopSize(spans);
  const stray = spans.flat().find(({ text }) => !/^(?:-1|0|[1-9]\d{0,2})$/.test(text));
  if (stray)
    throw errorAt(
      stray,
      'bad-character',
      `This looks like sliding bricks, where ${quote(stray.text)} is no cell.`,
    );

  const grid = spans.map((row) => row.map(({ text }) => MARKS[text] ?? text));
  const gates = findCells(spans, ({ text }) => text === GOAL);
  const goal = goalOf(grid, gates, spans[gates.at(0)?.row ?? 0][gates.at(0)?.column ?? 0]);
  const found: Interpretation = {
    plan: { ...bareShop(grid), sofa: MASTER, gates, goal },
    name: 'sliding-brick',
    form: 'Sliding brick',
    summary: 'Sliding brick: the master brick onto the goal',
    fit: 'exact',
    assumptions: ['brick 2 onto the cells of -1', 'counted in pushes'],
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
  throw errorAt(
    first[0],
    'wrong-size',
    'This looks like sliding bricks, but the rows do not have the width and height given here.',
  );
}

/** The master's one place that covers the goal, or else the edge that all such places touch. */
function goalOf(grid: Grid, gates: Cell[], blamed: Span): Grid | Edge {
  const master = findCells(grid, (cell) => cell === MASTER);
  if (master.length === 0)
    throw errorAt(blamed, 'no-sofa', 'This looks like sliding bricks, but it has no master brick, 2.');
  const isAt = (cell: Cell) => (other: Cell) => other.row === cell.row && other.column === cell.column;
  const places = findCells(grid, () => true)
    .map(({ row, column }) =>
      master.map((cell) => ({
        row: cell.row + row - master[0].row,
        column: cell.column + column - master[0].column,
      })),
    )
    .filter((place) => place.every(({ row, column }) => (grid[row]?.[column] ?? '#') !== '#'));
  const covering = places.filter((place) => gates.every((gate) => place.some(isAt(gate))));
  if (covering.length === 0)
    throw errorAt(blamed, 'goal-shape', 'The master brick, 2, cannot cover all the cells of -1.', gates);
  if (covering.length === 1)
    return grid.map((cells, row) =>
      cells.map((_, column) => (covering[0].some(isAt({ row, column })) ? MASTER : '.')),
    );

  const touches: Record<Edge, (cell: Cell) => boolean> = {
    top: ({ row }) => row === 0,
    bottom: ({ row }) => row === grid.length - 1,
    left: ({ column }) => column === 0,
    right: ({ column }) => column === grid[0].length - 1,
  };
  const edge = (Object.keys(touches) as Edge[]).find((side) =>
    places.every((place) => place.some(touches[side]) === covering.includes(place)),
  );
  if (edge) return edge;
  throw errorAt(
    blamed,
    'unsupported-rule',
    'The master brick can cover the goal in several places, a rule that Sofa Heist lacks.',
  );
}
