// The dialect of Rush Hour, where lower-case `o` is floor and lower-case `x` a wall.
import { axisOf, detachedCells, piecesOf } from '../../model/shop/pieces.js';
import type { Grid, ShopPlan } from '../../model/shop/types.js';
import { errorAt, type Span } from '../span.js';

export const LOT_SIDE = 6;
const EXIT_ROW = 2;

export interface Lot {
  sofa?: string;
  horizontal: string[];
  vertical: string[];
  /** Labels that are not one straight line of two or more cells. */
  misshapen: string[];
}

export function lotGrid(grid: Grid, spans: Span[][]): Grid {
  const marks: Partial<Record<string, string>> = { o: '.', x: '#' };
  return grid.map((cells, row) => cells.map((cell, column) => marks[spans[row][column].text] ?? cell));
}

export function surveyLot(grid: Grid): Lot {
  const lot: Lot = { horizontal: [], vertical: [], misshapen: [] };
  for (const [label, cells] of piecesOf(grid)) {
    lot[(detachedCells(cells).length === 0 && axisOf(cells)) || 'misshapen'].push(label);
  }
  lot.horizontal.sort();
  lot.vertical.sort();
  const inExitRow = ['X', 'A'].filter((label) => grid[EXIT_ROW].includes(label));
  lot.sofa = [...inExitRow, 'X'].find((label) => lot.horizontal.includes(label)) ?? inExitRow[0];
  return lot;
}

export function vehiclesOffRails({ grid, horizontal, vertical }: ShopPlan): string[] {
  const lot = surveyLot(grid);
  return [...lot.horizontal, ...lot.vertical].filter(
    (label) => !horizontal.includes(label) && !vertical.includes(label),
  );
}

export function isSoundLot(grid: Grid): boolean {
  if (grid.length !== LOT_SIDE || grid[0].length !== LOT_SIDE) return false;
  const { sofa, horizontal, misshapen } = surveyLot(grid);
  return sofa !== undefined && horizontal.includes(sofa) && misshapen.length === 0;
}

/** Whether six rows are Rush Hour. Throws where they make as much sense as a shop with a piece O or X. */
export function areRushHourRows(grid: Grid, spans: Span[][], isDeclaredShop: boolean): boolean {
  if (grid.length !== LOT_SIDE || grid[0].length !== LOT_SIDE) return false;
  const cells = spans.flat();
  const mark = cells.find(({ text }) => text === 'o') ?? cells.find(({ text }) => text === 'x');
  if (!mark) return false;
  if (mark.text === 'o' && !grid.flat().includes('.')) return true;

  const onlyMarksAreLowerCase = !cells.some(({ text }) => /[a-np-wyz]/.test(text));
  if (isDeclaredShop || !onlyMarksAreLowerCase || !isSoundLot(lotGrid(grid, spans))) return false;
  const isSoundShop = [...piecesOf(grid).values()].every((piece) => detachedCells(piece).length === 0);
  if (!isSoundShop) return true;
  const message = `This could be Rush Hour, or a shop with a piece ${mark.text.toUpperCase()}. Write all floor as "o" for the one, or add "puzzle: shop" for the other.`;
  throw errorAt(mark, 'ambiguous', message);
}
