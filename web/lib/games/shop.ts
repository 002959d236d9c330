// The shop of TopCoder's FurnitureRobbery, which allows any piece.
import { detachedCells, piecesOf } from '../model/shop/pieces.js';
import type { Grid } from '../model/shop/types.js';
import { counted } from '../model/wording.js';
import type { Game } from './game.js';

export const shop: Game = {
  name: 'shop',
  title: 'Shop',
  sofaName: 'sofa',
  pieces: 'of any shape',
  allows: () => true,
  rules: (_, sofa = 'A') => ({ sofa, count: 'pushes', goal: 'top', horizontal: [], vertical: [] }),
  fit: (grid) => (brokenConstraints(grid).length === 0 ? 'exact' : 'possible'),
  findFault: () => undefined,
};

/** Returns a sentence for each constraint of FurnitureRobbery that the grid breaks. */
export function brokenConstraints(grid: Grid): string[] {
  const [height, width] = [grid.length, grid[0].length];
  const pieces = [...piecesOf(grid)];
  const single = pieces.filter(([, cells]) => cells.length === 1).map(([label]) => label);
  return [
    (height < 2 || height > 5) && `The contest allows 2 to 5 rows; this plan has ${height}.`,
    (width < 2 || width > 6) && `The contest allows 2 to 6 columns; this plan has ${width}.`,
    single.length > 0 &&
      `The contest's pieces have two or more cells; this plan has ${counted(single.length, 'piece')} of one (${single.join(', ')}).`,
    pieces.some(([, cells]) => detachedCells(cells).length > 0) &&
      "The contest's pieces are connected; this plan has linked parts.",
    pieces.some(([label]) => !/^[A-Z]$/.test(label)) && "The contest's labels are single letters.",
    !pieces.some(([label]) => label === 'A') && "The contest's sofa is A.",
    grid.some((row) => row.includes('#')) && 'The contest has no walls.',
  ].filter((remark) => remark !== false);
}
