import type { Cell, ShopPlan } from '../../../../lib/index.js';
import { type Door, gameOf, pieceAcross, piecesOf } from '../../../../lib/internal.js';
import { drawnGoal, freshLabel, goalsOf, withGoal } from '../edits.js';
import { partitionsAt, partitionsOf } from '../partitions.js';
import { at, cellsOf, filled, FLOOR, minus, plus, reachOf } from '../../../board/geometry.js';

/** One of each shape is enough, since a new level may have any number, turned too. The first is the sofa's. */
const SHAPES: Partial<Record<string, string[]>> = {
  shop: ['xxx', 'xx', 'xxx', 'xx x.'],
  'rush-hour': ['xx', 'xx', 'xxx'],
  klotski: ['xx xx', 'xx', 'x'],
  robots: ['x', 'x', 'x', 'x'],
};

const DOOR_SHAPES = ['xx', 'xx x.', 'xxx', 'xx xx'];

/** The number of tiles in the 8-puzzle. A larger frame has too many positions to list. */
const MOST_TILES = 8;

/**
 * Puts a piece in the first free place, searching from Rush Hour's exit row, since the red car must stand in that row.
 */
function withPiece(plan: ShopPlan, label: string, shape: string): ShopPlan {
  const cells = cellsOf(
    shape.split(' ').map((row) => [...row]),
    'x',
  );
  const isAbove = ({ row }: { row: number }): number => Number(row < Math.floor((plan.grid.length - 1) / 2));
  const grid = cellsOf(plan.grid, FLOOR)
    .sort((a, b) => isAbove(a) - isAbove(b))
    .map((corner) => cells.map((cell) => plus(corner, cell)))
    .filter((covered) => covered.every((cell) => at(plan.grid, cell) === FLOOR))
    .map((covered) => filled(plan.grid, covered, label))
    .find((placed) => !partitionsOf(plan).some((partition) => pieceAcross(placed, partition)));
  return { ...plan, grid: grid ?? plan.grid };
}

const withPieces = (plan: ShopPlan, shapes: string[]): ShopPlan =>
  shapes.reduce((sofar, shape) => withPiece(sofar, freshLabel(sofar), shape), plan);

/** Each shape and each door needs only one piece, since a new level may send any shape to any door. */
function withDoorPieces(empty: ShopPlan, doors: Door[]): ShopPlan {
  const length = Math.max(doors.length, DOOR_SHAPES.length);
  const plan = withPieces(
    empty,
    Array.from({ length }, (_, index) => DOOR_SHAPES[index] ?? DOOR_SHAPES[0]),
  );
  const labels = [...piecesOf(plan.grid).keys()];
  const usersOf = (door: number): string[] => labels.filter((_, piece) => piece % doors.length === door);
  return {
    ...plan,
    doors: doors.map((door, index) => (door.pieces ? { ...door, pieces: usersOf(index) } : door)),
  };
}

/** On a bare 16 by 16 board, levels of 10 slides are made fastest with the goal here. A corner allows only 5. */
const ROBOT_GOAL: Cell = { row: 2, column: 3 };

/** Unless a goal is drawn, it goes on a cell with the most partitions, as in the board game. */
function withRobotGoal(plan: ShopPlan): ShopPlan | undefined {
  if (goalsOf(plan).size > 0) return plan;
  const partitionsOn = (cell: Cell): number => partitionsAt(plan, [cell], 'either').length;
  const gapOf = (cell: Cell): number => reachOf(minus(cell, ROBOT_GOAL));
  const cells = cellsOf(plan.grid, FLOOR).sort(
    (a, b) => partitionsOn(b) - partitionsOn(a) || gapOf(a) - gapOf(b),
  );
  return withGoal(plan, plan.sofa, cells.slice(0, 1));
}

/** An empty board with its game's usual pieces on it, as a template for new levels. Undefined for any other plan. */
export function withUsualPieces(empty: ShopPlan): ShopPlan | undefined {
  if (piecesOf(empty.grid).size > 0) return undefined;
  const game = gameOf(empty);
  if (empty.doors?.length) return game.name === 'shop' ? withDoorPieces(empty, empty.doors) : undefined;
  const goal = drawnGoal(empty);
  if (game.name === 'tiles' && goal) {
    const grid = goal.map((cells, row) =>
      cells.map((cell, column) => (cell === FLOOR ? empty.grid[row][column] : cell)),
    );
    return piecesOf(goal).size <= MOST_TILES ? { ...empty, grid } : undefined;
  }
  const [sofa, ...others] = SHAPES[game.name] ?? [];
  if (!sofa) return undefined;
  const plan = withPieces(withPiece(empty, empty.sofa, sofa), others);
  if (game.name === 'robots') return withRobotGoal(plan);
  const { horizontal, vertical } = game.rules(plan.grid, plan.sofa);
  return { ...plan, horizontal, vertical };
}
