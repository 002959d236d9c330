// A board as a picture shows it, and its plan under the rules of the game that it looks like.
import { GAMES, planOfGame } from '../games/index.js';
import { guessTileOrder, ORDER_WORDS, tileGoal } from '../games/tiles.js';
import type { Cell } from '../model/common-types.js';
import { piecesOf } from '../model/shop/pieces.js';
import type { Edge, GameName, Grid, ShopPlan } from '../model/shop/types.js';
import { matchFamily } from './blocks/families.js';
import { isSquare, isStraight, type Shape, shapeOf } from './blocks/shapes.js';
import type { Box } from './types.js';

export interface SeenBoard {
  grid: Grid;
  sofa: string;
  /** The edge that the sofa must reach, or where the top left corner of its bounds must end. Tiles ignore both. */
  exit: Edge | Cell;
  gates: Cell[];
}

export interface FoundBoard {
  board: SeenBoard;
  box: Box;
  /** Why a person should check it, in sentences. */
  doubts: string[];
  /** The cells that those doubts point at, where they point at any. */
  doubtfulCells: Cell[];
  /** A feature of the picture that cannot be read, so that a person must trace it. */
  unsupported?: 'doors' | 'angle';
}

export const cellAt = (index: number, columns: number): Cell => ({
  row: Math.floor(index / columns),
  column: index % columns,
});

export const doubtsAmong = (checks: [applies: boolean, doubt: string][]): string[] =>
  checks.filter(([applies]) => applies).map(([, doubt]) => doubt);

function shapesOf(grid: Grid): Map<string, Shape> {
  const width = grid[0].length;
  const numbered = (cells: Cell[]) => cells.map(({ row, column }) => row * width + column);
  return new Map([...piecesOf(grid)].map(([label, cells]) => [label, shapeOf(numbered(cells), width)]));
}

/** `Game.fit` goes by a text's labels, which a picture lacks. So blocks are matched by their shapes, as the reader did. */
function guessGame({ grid, sofa }: SeenBoard): GameName {
  if (GAMES.tiles.fit(grid) === 'exact') return 'tiles';
  const shapes = shapesOf(grid);
  const { family } = matchFamily([...shapes.values()], { rows: grid.length, columns: grid[0].length });
  const shape = shapes.get(sofa);
  if (family === 'klotski' && shape && isSquare(shape)) return family;
  return family === 'rush-hour' && shape && isStraight(shape) ? family : 'shop';
}

/** Klotski's square leaves by the middle of a side. This finds that place, if the side has an exact middle. */
function middleOf(side: Edge, grid: Grid): Cell | undefined {
  const [lastRow, lastColumn] = [grid.length - 2, grid[0].length - 2];
  const row = side === 'top' ? 0 : side === 'bottom' ? lastRow : lastRow / 2;
  const column = side === 'left' ? 0 : side === 'right' ? lastColumn : lastColumn / 2;
  return Number.isInteger(row) && Number.isInteger(column) ? { row, column } : undefined;
}

function drawGoal({ grid, sofa }: SeenBoard, corner: Cell): Grid {
  const { top = 0, left = 0 } = shapesOf(grid).get(sofa) ?? {};
  return grid.map((labels, row) =>
    labels.map((_, column) =>
      grid[row - corner.row + top]?.[column - corner.column + left] === sofa ? sofa : '.',
    ),
  );
}

/** The goal, and the same in words. */
function goalOf(board: SeenBoard, game: GameName): [ShopPlan['goal'], string] {
  const { grid, sofa, exit } = board;
  if (game === 'tiles') {
    const { order } = guessTileOrder(grid);
    return [tileGoal(grid, order), ORDER_WORDS[order]];
  }
  if (typeof exit !== 'string') return [drawGoal(board, exit), `${sofa} to the marked place`];
  const middle = game === 'klotski' && middleOf(exit, grid);
  return middle
    ? [drawGoal(board, middle), `${sofa} to the ${exit} middle`]
    : [exit, `${sofa} out at the ${exit}`];
}

/** The game gives every rule but the goal and the gates, which a picture can show. */
export function planOfSeenBoard(board: SeenBoard, game = guessGame(board)): ShopPlan {
  const { grid, sofa, gates } = board;
  const implied = planOfGame(GAMES[game], grid, sofa);
  const [goal, goalWords] = goalOf(board, game);
  // Games with a gate in their wall are variants of Klotski, and count moves as it does.
  const count = gates.length > 0 ? 'moves' : implied.count;
  const hasRails = implied.horizontal.length + implied.vertical.length > 0;
  return {
    ...implied,
    goal,
    count,
    gates,
    reading: {
      name: 'picture',
      others: [],
      summary: `${GAMES[game].title}: ${goalWords}`,
      form: 'Picture',
      assumptions: [...(hasRails ? ['vehicles on rails'] : []), goalWords, `counted in ${count}`],
      remarks: [],
    },
  };
}
