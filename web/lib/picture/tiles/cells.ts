// How much each cell of a grid looks like each number, given all the numerals that could be meant there.
import { cellSize } from '../lattice.js';
import { range } from '../numbers.js';
import { HEIGHT_RATIO, type NumeralGrid, SLACK } from './grids.js';
import { centreOf, heightOf, type Numeral, similarityTo } from './numerals.js';

// These were set on the tile boards that docs/contributing/picture-reader.md lists, in the units of `Numeral.similarity`.
/** What any number gets in a cell where none was seen. */
const UNSEEN = 0.8;
/** The blank's similarity in a cell where something was seen, which may be only the grain of the floor. */
const MARKED_BLANK = 0.84;
/**
 * The weights of a numeral's penalties: for the log ratio of its height to the usual one, and for its distance from the
 * centre in heights.
 */
const PENALTY = { height: 0.25, offset: 0.15 };

interface CellScores {
  /** For each number that the board must have, where 0 is the blank. */
  similarities: number[];
  /** The similarity of the likeliest number, even one that is too high for the board. */
  best: number;
}

/**
 * `rivals` are the numerals in this cell, each with its score there. Only the best placed one keeps its full
 * similarities.
 */
function scoreCell(rivals: readonly Numeral[], count: number): CellScores {
  if (rivals.length === 0)
    return { similarities: range(count).map((number) => (number ? UNSEEN : 1)), best: 1 };
  const leader = rivals.reduce((best, rival) => (rival.score > best.score ? rival : best));
  const handicapOf = ({ score, similarity }: Numeral) =>
    Math.max(0, leader.score - leader.similarity - (score - similarity));
  const similarities = range(count).map((number) =>
    Math.max(...rivals.map((rival) => similarityTo(rival, number) - handicapOf(rival))),
  );
  similarities[0] = Math.max(similarities[0], MARKED_BLANK);
  return { similarities, best: Math.max(leader.similarity, ...similarities) };
}

export function scoreCells(grid: NumeralGrid, numerals: readonly Numeral[]): CellScores[] {
  const { box, rows, columns, height } = grid;
  const size = cellSize(grid);
  const rivals = range(rows * columns).map((): Numeral[] => []);
  for (const numeral of numerals) {
    const x = (centreOf(numeral.box, 0) - box[0]) / size[0];
    const y = (centreOf(numeral.box, 1) - box[1]) / size[1];
    if (x < 0 || y < 0 || x >= columns || y >= rows) continue;
    const misfit = Math.abs(Math.log(heightOf(numeral.box) / height));
    const [across, down] = [Math.abs((x % 1) - 0.5), Math.abs((y % 1) - 0.5)];
    if (misfit > Math.log(HEIGHT_RATIO) || Math.max(across, down) > SLACK) continue;
    const offset = Math.hypot(across * size[0], down * size[1]) / height;
    const score = numeral.score - PENALTY.height * misfit - PENALTY.offset * offset;
    rivals[Math.floor(y) * columns + Math.floor(x)].push({ ...numeral, score });
  }
  return rivals.map((ofCell) => scoreCell(ofCell, rows * columns));
}
