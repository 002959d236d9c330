// From pixels to a board of numbered tiles. It is easier than reading text, because each number appears exactly once.
import { isInOrder, guessTileOrder, tileGoal } from '../../games/tiles.js';
import { foldInto } from '../../model/grid.js';
import type { Grid } from '../../model/shop/types.js';
import { cellSize, scaledBox } from '../lattice.js';
import { mean, ranked, sum } from '../numbers.js';
import { Raster } from '../raster.js';
import { cellAt, doubtsAmong, type FoundBoard } from '../seen-board.js';
import type { Box, PictureHints, Pixels } from '../types.js';
import { assign, leadsOf } from './assignment.js';
import { scoreCells } from './cells.js';
import { findGrids, type NumeralGrid } from './grids.js';
import { centreOf, findNumerals, type Numeral, withoutRivals } from './numerals.js';

const SIDES = [3, 4, 5, 6];
/** Leaves the smallest print of a desktop's screenshot about 8 pixels high. */
const WORKING_PIXELS = 1_200_000;

// These were set on the tile boards that docs/contributing/picture-reader.md lists, in the units of `Numeral.similarity`.
/** A cell's regret is how much more it looks like another number than the one that it was given. */
const BOARD = { leastSimilarity: 0.87, mostMeanRegret: 0.035 };
const SURE = { leastSimilarity: 0.85, mostRegret: 0.05, leastLead: 0.04 };
/** What a cell adds to a board's score is its similarity above chance, less a multiple of its regret. */
const CHANCE_SIMILARITY = 0.8;
const REGRET_WEIGHT = 2;
/** In cells. Old-style figures stray by less. */
const MOST_SKEW = 0.09;

interface TileBoard extends NumeralGrid {
  grid: Grid;
  /** The indices of the cells whose numbers are in doubt. */
  unclear: number[];
}

function readNumbers(found: NumeralGrid, numerals: readonly Numeral[]): TileBoard[] {
  const cells = scoreCells(found, numerals);
  const similarities = cells.map((cell) => cell.similarities);
  const numbers = assign(similarities);
  const matches = numbers.map((number, cell) => similarities[cell][number]);
  const regrets = matches.map((match, cell) => cells[cell].best - match);
  if (mean(matches) < BOARD.leastSimilarity || mean(regrets) > BOARD.mostMeanRegret) return [];
  const leads = leadsOf(similarities, numbers);
  const unclear = [...numbers.keys()].filter(
    (cell) =>
      (numbers[cell] !== 0 && matches[cell] < SURE.leastSimilarity) ||
      regrets[cell] > SURE.mostRegret ||
      leads[cell] < SURE.leastLead,
  );
  const labels = numbers.map((number) => (number === 0 ? '.' : String(number)));
  const score = sum(matches) - CHANCE_SIMILARITY * cells.length - REGRET_WEIGHT * sum(regrets);
  return [{ ...found, grid: foldInto(labels, found.columns), unclear, score }];
}

/**
 * Whether the numbers go on beside the board, as they would if it were part of a larger one. A timer does not count.
 */
function continues({ rows, columns, beside }: NumeralGrid): boolean {
  const isNext = ({ value }: Numeral) => value >= rows * columns && value < (rows + 1) * (columns + 1);
  return beside.some((line) => line.filter(isNext).length >= Math.min(rows, columns) - 1);
}

const liesIn = (inner: Box, outer: Box): boolean =>
  [0, 1].every((axis) => centreOf(inner, axis) > outer[axis] && centreOf(inner, axis) < outer[axis + 2]);

/** The best reading of each board. The one to solve comes first, since a goal beside it is either solved or smaller. */
function distinctBoards(readings: readonly TileBoard[]): TileBoard[] {
  const boards: TileBoard[] = [];
  for (const board of ranked(readings)) {
    if (!boards.some(({ box }) => liesIn(board.box, box) || liesIn(box, board.box))) boards.push(board);
  }
  const prominence = (board: TileBoard) => board.score * cellSize(board)[0];
  return boards.sort(
    (a, b) => Number(isInOrder(a.grid)) - Number(isInOrder(b.grid)) || prominence(b) - prominence(a),
  );
}

export function readTiles(image: Pixels, hints: PictureHints): FoundBoard | undefined {
  const raster = new Raster(image, WORKING_PIXELS);
  const inImage = (box: Box) => scaledBox(box, image.width / raster.width, image.height / raster.height);
  const numerals = findNumerals(raster).filter(({ box }) => !hints.box || liesIn(inImage(box), hints.box));
  const sizes = SIDES.flatMap((rows) => SIDES.map((columns) => ({ rows, columns }))).filter(
    ({ rows, columns }) => rows === (hints.rows ?? rows) && columns === (hints.columns ?? columns),
  );
  const boards = distinctBoards(
    findGrids(withoutRivals(numerals), sizes).flatMap((found) => readNumbers(found, numerals)),
  );
  if (boards.length === 0) return undefined;

  const [{ grid, box, columns, unclear, skew }, ...others] = boards;
  const { order, isGuess } = guessTileOrder(grid);
  const goal = tileGoal(grid, order);
  return {
    board: { grid, sofa: 'A', exit: 'top', gates: [] },
    box: hints.box ? [...hints.box] : (inImage(box).map(Math.round) as Box),
    doubts: doubtsAmong([
      [unclear.length > 0, 'Some of the numbers are hard to read.'],
      [skew > MOST_SKEW, 'The rows are not straight.'],
      [continues(boards[0]), 'The board may have more rows or columns.'],
      [
        others.some((other) => other.grid.join() !== goal.join()),
        'The picture shows a second board, which may be the goal.',
      ],
      [isGuess, 'The tiles cannot be put in order with the blank last, so the goal is a guess.'],
    ]),
    doubtfulCells: unclear.map((cell) => cellAt(cell, columns)),
  };
}
