// Klotski, or Huarong Dao: rectangles, of which the large square must reach the middle of the bottom edge.
import type { Cell } from '../model/common-types.js';
import { findCells, rectangle } from '../model/grid.js';
import { unusedLabel } from '../model/shop/labels.js';
import { haveSameShape, piecesOf } from '../model/shop/pieces.js';
import type { Grid } from '../model/shop/types.js';
import { barredPieces, findBarredPiece, type Fit, type Game, lacksSofa } from './game.js';

/** The classic board. */
export const [KLOTSKI_HEIGHT, KLOTSKI_WIDTH] = [5, 4];
/** The classic set leaves two cells free, and the easiest levels of its collections up to six. */
const MOST_FLOOR = 6;

export const klotski: Game = {
  name: 'klotski',
  title: 'Klotski',
  sofaName: 'sofa',
  pieces: 'a rectangle',
  allows(cells) {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const [height, width] = [last.row - first.row + 1, last.column - first.column + 1];
    return cells.length === height * width && haveSameShape(cells, rectangle(0, 0, height, width));
  },
  rules(grid, sofa = findSquare(grid)) {
    return { sofa, count: 'moves', goal: goalOf(grid, sofa), horizontal: [], vertical: [] };
  },
  fit,
  findFault(plan) {
    const { grid, goal, sofa } = plan;
    const barred = findBarredPiece(klotski, grid, 'bad-piece');
    if (barred) return barred;
    if (lacksSofa(plan)) {
      const message = 'Klotski needs one square of 2 by 2. If there are several, name one with "sofa:".';
      return { code: 'no-sofa', message, key: 'sofa' };
    }
    if (typeof goal === 'string' || piecesOf(goal).size > 0) return undefined;
    const message = `Draw the goal where ${sofa} must end. Only a board of even width has a middle to assume.`;
    return { code: 'empty-goal', message, key: 'goal' };
  },
};

export function isLargeSquare(cells: Cell[]): boolean {
  return haveSameShape(cells, rectangle(0, 0, 2, 2));
}

function squaresOf(grid: Grid): string[] {
  return [...piecesOf(grid)].filter(([, cells]) => isLargeSquare(cells)).map(([label]) => label);
}

/** If no square is clearly the sofa, this returns an unused label, so that the plan is refused for lacking one. */
function findSquare(grid: Grid): string {
  const squares = squaresOf(grid);
  if (squares.length === 1) return squares[0];
  return squares.includes('A') ? 'A' : unusedLabel(grid, ['A']);
}

/** The goal is empty on a board of odd width, which has no middle. */
function goalOf(grid: Grid, sofa: string): Grid {
  const goal = grid.map((cells) => cells.map(() => '.'));
  const left = grid[0].length / 2 - 1;
  if (grid.length < 2 || !Number.isInteger(left)) return goal;
  for (const { row, column } of rectangle(grid.length - 2, left, 2, 2)) goal[row][column] = sofa;
  return goal;
}

function fit(grid: Grid): Fit {
  if (grid.length !== KLOTSKI_HEIGHT || grid[0].length !== KLOTSKI_WIDTH) return 'none';
  const floor = findCells(grid, (cell) => cell === '.').length;
  const [square, second] = squaresOf(grid);
  const hasWall = grid.some((row) => row.includes('#'));
  if (floor === 0 || floor > MOST_FLOOR || hasWall || !square || second) return 'none';
  if (barredPieces(klotski, grid).length > 0) return 'none';

  const sizes = [...piecesOf(grid)].filter(([label]) => label !== square).map(([, cells]) => cells.length);
  // Some sets have bars of three or four, but then they are nearly full and have single cells too.
  const isUsualSet =
    sizes.every((size) => size <= 2) || (floor <= 4 && sizes.includes(1) && sizes.every((size) => size <= 4));
  if (!isUsualSet) return 'possible';
  // A solved Klotski is unlikely to be asked about, so the grid may be a shop whose sofa starts at the bottom.
  const isSolved = grid[KLOTSKI_HEIGHT - 1].slice(1, 3).every((label) => label === square);
  return isSolved ? 'ambiguous' : 'exact';
}
