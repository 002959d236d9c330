// The dialect of the 8-puzzle and its kin: the numbers 1 to n, and one blank.
import type { Cell } from '../common-types.js';
import { findCells, foldInto } from '../grid.js';
import type { Grid } from './types.js';

export function isTileBlank(cell: string): boolean {
  return /^(?:\.|0+)$/.test(cell);
}

/** The blank, if the grid is a tile puzzle. */
export function findTileBlank(grid: Grid): Cell | undefined {
  const cells = grid.flat();
  if (cells.length < 2 || !cells.every((cell) => /^(?:\.|\d+)$/.test(cell))) return undefined;
  const numbers = new Set(cells.map((cell) => (cell === '.' ? 0 : Number(cell))));
  const isComplete = cells.every((_, number) => numbers.has(number));
  return isComplete ? findCells(grid, isTileBlank)[0] : undefined;
}

/** The cell or two that keep the grid from being a tile puzzle; none if it is far from one. */
export function findStrayTiles(grid: Grid): Cell[] {
  const size = grid.flat().length;
  const missing = new Set(Array.from({ length: size }, (_, number) => number));
  const strays = findCells(grid, (cell) => !missing.delete(cell === '.' ? 0 : Number(cell)));
  return strays.length <= 2 && strays.length * 4 <= size ? strays : [];
}

/** The tiles in order, blank last. */
export function orderedTiles(grid: Grid): Grid {
  const tiles = grid.flat().filter((cell) => !isTileBlank(cell));
  return foldInto([...tiles.sort((first, second) => Number(first) - Number(second)), '.'], grid[0].length);
}
