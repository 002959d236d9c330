// The board of Rush Hour, where each vehicle runs along its own length.
import type { Cell } from '../../model/common-types.js';
import { axisOf, detachedCells, piecesOf } from '../../model/shop/pieces.js';
import type { Edge, Grid } from '../../model/shop/types.js';

export interface Lot {
  vehicles: Map<string, Cell[]>;
  horizontal: string[];
  vertical: string[];
  /** Labels that are not one straight line of two or more cells. */
  misshapen: string[];
}

export const CARD_SIDE = 6;
/** What people call the red car, the commonest first. */
export const RED_CARS = ['X', 'R', 'P', 'A'];

export function surveyLot(grid: Grid): Lot {
  const lot: Lot = { vehicles: piecesOf(grid), horizontal: [], vertical: [], misshapen: [] };
  for (const [label, cells] of lot.vehicles) {
    const axis = axisOf(cells);
    lot[axis && detachedCells(cells).length === 0 ? axis : 'misshapen'].push(label);
  }
  lot.horizontal.sort();
  lot.vertical.sort();
  return lot;
}

/** The third row of six, and so on for larger boards. */
export function exitRow(height: number): number {
  return Math.floor((height - 1) / 2);
}

export function exitInWords(side: Edge): string {
  return side === 'left' || side === 'right' ? `on the ${side}` : `at the ${side}`;
}

export const SMALLEST_SIDE = 4;
export const FEWEST_VEHICLES = 3;

/** Whether a grid of labels would be offered as Rush Hour. */
export function resemblesLot(grid: Grid): boolean {
  if (Math.min(grid.length, grid[0].length) < SMALLEST_SIDE) return false;
  const { misshapen, vehicles } = surveyLot(grid);
  return misshapen.length === 0 && vehicles.size >= FEWEST_VEHICLES && !isSmallShop(grid);
}

/** Many a small shop has only straight furniture, and a sofa that could be a car. */
export function isSmallShop(grid: Grid): boolean {
  const [height, width] = [grid.length, grid[0].length];
  const isLarge = Math.min(height, width) >= CARD_SIDE || (height === width && height > SMALLEST_SIDE);
  return (
    !isLarge &&
    grid.some((row) => row.includes('A')) &&
    !grid[exitRow(height)].some((label) => /^[XRP]$/.test(label))
  );
}
