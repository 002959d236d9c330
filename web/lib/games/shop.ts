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
  fit: (grid) => (brokenConstraints(grid).next().done ? 'exact' : 'possible'),
  findFault: () => undefined,
};

/** Gives a sentence for each constraint of FurnitureRobbery that the grid breaks, the quickest to check first. */
export function* brokenConstraints(grid: Grid): Generator<string> {
  const [height, width] = [grid.length, grid[0].length];
  if (height < 2 || height > 5) yield `The contest allows 2 to 5 rows; this plan has ${height}.`;
  if (width < 2 || width > 6) yield `The contest allows 2 to 6 columns; this plan has ${width}.`;
  const pieces = piecesOf(grid);
  const labels = [...pieces.keys()];
  const single = labels.filter((label) => pieces.get(label)?.length === 1);
  if (single.length > 0)
    yield `The contest's pieces have two or more cells; this plan has ${counted(single.length, 'piece')} of one (${single.join(', ')}).`;
  if ([...pieces.values()].some((cells) => detachedCells(cells).length > 0))
    yield "The contest's pieces are connected; this plan has linked parts.";
  if (labels.some((label) => !/^[A-Z]$/.test(label))) yield "The contest's labels are single letters.";
  if (!pieces.has('A')) yield "The contest's sofa is A.";
  if (grid.some((row) => row.includes('#'))) yield 'The contest has no walls.';
}
