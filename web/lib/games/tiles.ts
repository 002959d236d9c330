// The 15-puzzle and its relatives: the numbers from 1 on single cells, and one blank.
import { foldInto } from '../model/grid.js';
import { piecesOf } from '../model/shop/pieces.js';
import type { Grid } from '../model/shop/types.js';
import { joined } from '../model/wording.js';
import { findBarredPiece, type Fit, type Game } from './game.js';

export const tiles: Game = {
  name: 'tiles',
  title: 'Tiles',
  sofaName: 'sofa',
  pieces: 'a single cell with a number from 1',
  allows: (cells, label) => cells.length === 1 && /^\d+$/.test(label) && Number(label) > 0,
  rules(grid, sofa = 'A') {
    return { sofa, count: 'pushes', goal: tileGoal(grid, 'blank-last'), horizontal: [], vertical: [] };
  },
  fit(grid) {
    const numbers = new Set(grid.flat().map(numberOn));
    const size = grid.length * grid[0].length;
    return size > 1 && Array.from({ length: size }).every((_, number) => numbers.has(number))
      ? 'exact'
      : 'none';
  },
  findFault({ grid, goal }) {
    const pieces = piecesOf(grid);
    const wanted = typeof goal === 'string' ? [] : [...piecesOf(goal).keys()];
    const missing = wanted.filter((label) => !pieces.has(label));
    if (!grid.some((row) => row.includes('.'))) missing.push('the blank');
    if (missing.length === 0) return findBarredPiece(tiles, grid, 'bad-tiles');
    const cells = [...pieces].flatMap(([label, own]) => (wanted.includes(label) ? own.slice(1) : own));
    const names = missing.length > 3 ? `${missing[0]} and ${missing.length - 1} more` : joined(missing);
    const message = `Tiles need each number once, and one blank, but ${names} ${missing.length > 1 ? 'are' : 'is'} missing.`;
    return { code: 'bad-tiles', message, ...(cells.length > 0 && { cells }) };
  },
};

/** The usual goals, the commonest first. */
export const TILE_ORDERS = ['blank-last', 'blank-first', 'spiral'] as const;
export type TileOrder = (typeof TILE_ORDERS)[number];

export const ORDER_WORDS: Record<TileOrder, string> = {
  'blank-last': 'in order with the blank last',
  'blank-first': 'in order with the blank first',
  spiral: 'in a clockwise spiral',
};

/** Returns a tile's number, 0 for the blank, or NaN for any other cell. */
export function numberOn(cell: string): number {
  return cell === '.' ? 0 : /^\d+$/.test(cell) ? Number(cell) : NaN;
}

/** Returns a goal with a tile on every cell but one, even if the grid lacks some tiles. Walls are skipped. */
export function tileGoal(grid: Grid, order: TileOrder): Grid {
  const cells = grid.flat();
  const rows = foldInto([...cells.keys()], grid[0].length);
  const path = (order === 'spiral' ? spiral(rows) : rows.flat()).filter((index) => cells[index] !== '#');
  // A grid may spell its tiles with leading zeros.
  const labels = new Map(cells.map((label) => [numberOn(label), label]));
  const goal = cells.map(() => '.');
  (order === 'blank-first' ? path.slice(1) : path.slice(0, -1)).forEach((index, step) => {
    goal[index] = labels.get(step + 1) ?? String(step + 1);
  });
  return foldInto(goal, grid[0].length);
}

/** Whether the tiles are in one of the three usual orders. */
export function isInOrder(grid: Grid): boolean {
  return TILE_ORDERS.some((order) => String(tileGoal(grid, order)) === String(grid));
}

function spiral([top, ...rest]: number[][]): number[] {
  if (rest.length === 0) return top;
  const turned = top.map((_, column) => rest.map((row) => row[column])).reverse();
  return [...top, ...spiral(turned)];
}

/** A goal that is this many times as near as each of the others is chosen, even if it cannot be reached. */
const MUCH_NEARER = 3;

/**
 * Applies rule 4 of docs/plan-format.md: returns how well each order fits a complete board that has no goal. `expected`
 * is the number on its `Returns:` line, whose sign rules out the orders that contradict it.
 */
export function chooseOrders(grid: Grid, expected?: number): { order: TileOrder; fit: Fit }[] {
  const all = TILE_ORDERS.map((order) => ({ order, ...measure(grid, tileGoal(grid, order)) }));
  const agreeing = all.filter(({ isReachable }) => expected === undefined || isReachable === expected >= 0);
  const goals = agreeing.length > 0 ? agreeing : all;
  const [blankLast] = all;
  const isUnsolved = all.every(({ distance }) => distance > 0);
  const muchNearer = goals.find((goal) =>
    goals.every((other) => other === goal || (isUnsolved && goal.distance * MUCH_NEARER <= other.distance)),
  );
  const isCustomary = goals.includes(blankLast) && (blankLast.isReachable || (expected ?? 0) < 0);
  const meant = muchNearer ?? (isCustomary ? blankLast : undefined);
  return all
    .toSorted((a, b) => Number(b.isReachable) - Number(a.isReachable) || a.distance - b.distance)
    .map((goal) => {
      const isPlausible = goal.isReachable || goal === blankLast;
      const fit = goal === meant ? 'exact' : !isPlausible ? 'none' : meant ? 'possible' : 'ambiguous';
      return { order: goal.order, fit };
    });
}

/** Returns the order that this grid would get as text. If that is ambiguous, it guesses the nearest reachable one. */
export function guessTileOrder(grid: Grid): { order: TileOrder; isGuess: boolean } {
  const orders = chooseOrders(grid);
  const { order, fit } = orders.find(({ fit }) => fit === 'exact') ?? orders[0];
  return { order, isGuess: fit !== 'exact' };
}

/** Computes the Manhattan distance and the parity. These only choose a goal; the engine proves the answer. */
function measure(grid: Grid, goal: Grid): { distance: number; isReachable: boolean } {
  const [start, end] = [grid.flat(), goal.flat()];
  const width = grid[0].length;
  const places = start.map((label) => end.indexOf(label));
  const distances = places.map(
    (to, from) =>
      Math.abs(Math.floor(from / width) - Math.floor(to / width)) + Math.abs((from % width) - (to % width)),
  );
  const blankDistance = distances[start.indexOf('.')];
  const inversions = places.reduce(
    (sum, place, index) => sum + places.slice(index).filter((other) => other < place).length,
    0,
  );
  return {
    distance: distances.reduce((sum, distance) => sum + distance) - blankDistance,
    // Each push is one swap and one step of the blank, so the two counts must have the same parity.
    isReachable: inversions % 2 === blankDistance % 2,
  };
}
