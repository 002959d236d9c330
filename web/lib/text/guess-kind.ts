import { DIAL_COUNT, NOTATIONS } from '../model/clocks/dials.js';
import { isTerrain } from '../model/delivery/terrain.js';
import type { Plan } from '../model/types.js';
import { countDials } from './dials.js';
import { tidyCell } from './grid/tidy-cell.js';

/** What cells are taken for when no setting says. */
export function guessKind(cells: string[][]): Plan['kind'] {
  return isMap(cells) ? 'delivery' : areDials(cells) ? 'clocks' : 'shop';
}

/** Without a sofa the grid is no shop, so a map with one slip is claimed too, to have the slip named. */
function isMap(grid: string[][]): boolean {
  const tally = { S: 0, E: 0, W: 0, B: 0, '.': 0, foreign: 0 };
  for (const row of grid) {
    for (const text of row) {
      const cell = isTerrain(text) ? text : tidyCell(text);
      if (cell === 'A' || text === 'o') return false;
      tally[isTerrain(cell) ? cell : 'foreign']++;
    }
  }
  const { S, E, W, B, foreign } = tally;
  return foreign === 0 ? S === 1 || E === 1 : S === 1 && E === 1 && foreign < W + B;
}

/** Nine values of which most are dials are claimed too, to have the others named. Tiles have four at most. */
function areDials(grid: string[][]): boolean {
  if (grid.some((row) => row.includes('A') || row.includes('a'))) return false;
  const values = grid.flat().filter((text) => text !== '');
  return values.length === DIAL_COUNT && NOTATIONS.some((dials) => countDials(values, dials) >= 6);
}
