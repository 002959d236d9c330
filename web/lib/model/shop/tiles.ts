// The dialect of the 8-puzzle and its kin: the numbers 1 to n, and one blank.
import type { Cell } from '../common-types.js';
import type { Fault } from '../fault.js';
import { findCells } from '../grid.js';
import { joined } from '../wording.js';
import type { Grid } from './types.js';

function isTileBlank(cell: string): boolean {
  return /^(?:\.|0+)$/.test(cell);
}

/** The blank, if the grid is a tile puzzle. */
export function findTileBlank(grid: Grid): Cell | undefined {
  if (!grid.every((row) => row.every((cell) => /^(?:\.|\d+)$/.test(cell)))) return undefined;
  const cells = grid.flat();
  if (cells.length < 2) return undefined;
  const numbers = new Set(cells.map((cell) => (cell === '.' ? 0 : Number(cell))));
  const isComplete = cells.every((_, number) => numbers.has(number));
  return isComplete ? findCells(grid, isTileBlank)[0] : undefined;
}

/** What keeps the grid from being a tile puzzle, if it is a cell or two. */
export function findTileFault(grid: Grid): Fault | undefined {
  const size = grid.flat().length;
  const missing = new Set(Array.from({ length: size }, (_, number) => number));
  const cells = findCells(grid, (cell) => !missing.delete(cell === '.' ? 0 : Number(cell)));
  if (cells.length === 0 || cells.length > 2 || cells.length * 4 > size) return undefined;
  const names = joined([...missing].map((number) => String(number || 'the blank')));
  const message = `This looks like tiles, but ${names} ${missing.size > 1 ? 'are' : 'is'} missing. They need each number from 1 to ${size - 1} once, and one blank.`;
  return { code: 'bad-tiles', message, cells };
}
