// Rush Hour: each vehicle runs along its own length, and the red car leaves on the right.
import { unusedLabel } from '../model/shop/labels.js';
import { axisOf, detachedCells, piecesOf } from '../model/shop/pieces.js';
import type { Grid } from '../model/shop/types.js';
import { oneOf } from '../model/wording.js';
import { barredPieces, findBarredPiece, type Fit, type Game, lacksSofa } from './game.js';

export const CARD_SIDE = 6;
/** What people call the red car, the commonest first. */
export const RED_CARS = ['X', 'R', 'P', 'A'];

// On a smaller board, or with fewer vehicles, straight pieces are not enough to suggest this game.
const SMALLEST_SIDE = 4;
const FEWEST_VEHICLES = 3;

export const rushHour: Game = {
  name: 'rush-hour',
  title: 'Rush Hour',
  sofaName: 'red car',
  pieces: 'one straight line of two or more cells',
  allows: (cells) => axisOf(cells) !== undefined && detachedCells(cells).length === 0,
  rules(grid, sofa) {
    const rails = railsOf(grid);
    return {
      // If there is no red car, an unused label keeps a vertical A or X from becoming the sofa.
      sofa: sofa ?? findRedCar(grid, rails.horizontal) ?? unusedLabel(grid, RED_CARS),
      count: 'slides',
      goal: 'right',
      ...rails,
    };
  },
  fit,
  findFault(plan) {
    const barred = findBarredPiece(rushHour, plan.grid, 'bad-vehicle');
    if (barred || !lacksSofa(plan)) return barred;
    const message = `There is no red car. Label a horizontal vehicle ${oneOf(RED_CARS)}, or name one with "sofa:".`;
    return { code: 'no-sofa', message, key: 'sofa' };
  },
};

/** Returns the row of the exit: the middle one, or the upper of the two middle ones. */
export function exitRow(grid: Grid): string[] {
  return grid[Math.floor((grid.length - 1) / 2)];
}

export function isCard(grid: unknown[][]): boolean {
  return grid.length === CARD_SIDE && grid[0].length === CARD_SIDE;
}

function railsOf(grid: Grid): { horizontal: string[]; vertical: string[] } {
  const rails = { horizontal: [] as string[], vertical: [] as string[] };
  for (const [label, cells] of piecesOf(grid)) {
    const axis = axisOf(cells);
    if (axis) rails[axis].push(label);
  }
  return { horizontal: rails.horizontal.sort(), vertical: rails.vertical.sort() };
}

/** On a 6x6 card the exit row matters more than the label. Other boards have no usual exit row, so the label wins. */
function findRedCar(grid: Grid, horizontal: string[]): string | undefined {
  const inExitRow = exitRow(grid).filter((label) => horizontal.includes(label));
  const named = (labels: string[]) => RED_CARS.find((label) => labels.includes(label));
  const nearestExit = inExitRow.at(-1);
  return (
    named(inExitRow) ??
    (isCard(grid) ? (nearestExit ?? named(horizontal)) : (named(horizontal) ?? nearestExit))
  );
}

function fit(grid: Grid): Fit {
  const [height, width] = [grid.length, grid[0].length];
  if (Math.min(height, width) < SMALLEST_SIDE) return 'none';
  const { horizontal, vertical } = railsOf(grid);
  const red = findRedCar(grid, horizontal);
  if (!red) return 'none';
  const isInExitRow = exitRow(grid).includes(red);
  const isUsualCard = isCard(grid) && isInExitRow;
  const hasTraffic = horizontal.length + vertical.length >= FEWEST_VEHICLES;
  const barred = barredPieces(rushHour, grid).length;
  // One bent vehicle on a card is a typo, which must be reported and not solved as a shop.
  if (barred > 0) return isUsualCard && red === 'X' && hasTraffic && barred === 1 ? 'exact' : 'none';
  if (isUsualCard && red === 'X') return 'exact';
  if (!hasTraffic) return isUsualCard ? 'possible' : 'none';

  const hasA = grid.some((row) => row.includes('A'));
  if (!RED_CARS.includes(red)) return !isUsualCard ? 'possible' : hasA ? 'ambiguous' : 'exact';
  if (red !== 'A' && (isInExitRow || !hasA)) return 'exact';
  // A is also the sofa's name, and many a small shop has only straight furniture.
  const isSquare = height === width && height > SMALLEST_SIDE;
  if (!isSquare && Math.min(height, width) < CARD_SIDE) return 'none';
  if (red !== 'A') return 'ambiguous';
  return isSquare && isInExitRow && vertical.length > 0 ? 'exact' : 'possible';
}
