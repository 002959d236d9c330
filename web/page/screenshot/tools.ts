// The ways to mend a reading, each with the places where a tap does something.
import type { Cell } from '../../lib/index.js';
import { type Edge, findCells, type Grid, type SeenBoard } from '../../lib/internal.js';
import { at, centreOf, isPiece } from '../board/geometry.js';
import { CELL } from '../session/puzzle.js';
import { chooseExit, chooseSofa, joinOrSplit, swapCells, toggleFloor, toggleWall } from './mends.js';

export interface Target {
  name: string;
  /** An SVG path in the board's units. */
  area: string;
  tap: (board: SeenBoard) => SeenBoard;
}

export interface MendingTool {
  name: string;
  help: string;
  targets: (grid: Grid) => Target[];
}

const nameOf = ({ row, column }: Cell): string => `row ${row + 1}, column ${column + 1}`;
const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x * CELL} ${y * CELL}h${width * CELL}v${height * CELL}h${-width * CELL}z`;

function cellTargets(
  verb: string,
  change: (board: SeenBoard, cell: Cell) => SeenBoard,
): MendingTool['targets'] {
  return (grid) =>
    findCells(grid, () => true).map((cell) => ({
      name: `${verb} ${nameOf(cell)}`,
      area: rectangle(cell.column, cell.row, 1, 1),
      tap: (board) => change(board, cell),
    }));
}

/** Each line between two cells takes the taps that are nearer to it than to any other. */
function borderTargets(grid: Grid): Target[] {
  return findCells(grid, () => true).flatMap((cell) =>
    [
      { row: cell.row, column: cell.column + 1 },
      { row: cell.row + 1, column: cell.column },
    ]
      .filter((next) => at(grid, next) !== undefined)
      .map((next) => {
        const [from, to, half] = [centreOf(cell), centreOf(next), CELL / 2];
        const isJoined = isPiece(at(grid, cell)) && at(grid, cell) === at(grid, next);
        return {
          name: `${isJoined ? 'Split' : 'Join'} ${nameOf(cell)} and ${nameOf(next)}`,
          area: `M${(from.x + to.x) / 2 - half} ${(from.y + to.y) / 2}l${half} ${-half}l${half} ${half}l${-half} ${half}z`,
          tap: (board) => joinOrSplit(board, cell, next),
        };
      }),
  );
}

function sideTargets({ length: rows, 0: { length: columns } }: Grid): Target[] {
  const areas: Record<Edge, string> = {
    top: rectangle(0, -1, columns, 1),
    left: rectangle(-1, 0, 1, rows),
    right: rectangle(columns, 0, 1, rows),
    bottom: rectangle(0, rows, columns, 1),
  };
  return (Object.keys(areas) as Edge[]).map((side) => ({
    name: `Exit at the ${side}`,
    area: areas[side],
    tap: (board) => chooseExit(board, side),
  }));
}

export const GRID: MendingTool = {
  name: 'Grid',
  help: 'Drag the corners to the board’s outermost cells, inside its frame.',
  targets: () => [],
};

const JOIN: MendingTool = {
  name: 'Join',
  help: 'To mend it, tap the line between two cells: that joins them, or splits them.',
  targets: borderTargets,
};

/** Tiles need no other tool, as their one kind of mistake is two numbers in each other's places. */
export function swapTool(first: Cell | undefined, choose: (cell?: Cell) => void): MendingTool {
  return {
    name: 'Swap',
    help: first
      ? `Now tap the tile to swap with ${nameOf(first)}.`
      : 'To mend it, tap two tiles: that swaps them.',
    targets: cellTargets('Swap', (board, cell) => {
      choose(first ? undefined : cell);
      return first ? swapCells(board, first, cell) : board;
    }),
  };
}

export const TOOLS: readonly MendingTool[] = [
  GRID,
  JOIN,
  {
    name: 'Floor',
    help: 'Tap a cell to clear it. Tap floor to put a small piece there.',
    targets: cellTargets('Floor at', toggleFloor),
  },
  {
    name: 'Wall',
    help: 'Tap a cell to build a wall, or to take one away.',
    targets: cellTargets('Wall at', toggleWall),
  },
  { name: 'Sofa', help: 'Tap the piece that must get out.', targets: cellTargets('Sofa at', chooseSofa) },
  {
    name: 'Exit',
    help: 'Tap beside the board where the piece gets out, or a cell where it must end.',
    targets: (grid) => [...sideTargets(grid), ...cellTargets('Goal at', chooseExit)(grid)],
  },
];
