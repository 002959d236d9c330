import { piecesOf } from '../../model/shop/pieces.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { counted } from '../../model/wording.js';

/** How a plan breaks the constraints of TopCoder's FurnitureRobbery. */
export function contestRemarks({ grid, linked }: ShopPlan): string[] {
  const [height, width] = [grid.length, grid[0].length];
  const pieces = [...piecesOf(grid)];
  const single = pieces.filter(([, cells]) => cells.length === 1).map(([label]) => label);
  return [
    (height < 2 || height > 5) && `The contest allows 2 to 5 rows; this plan has ${height}.`,
    (width < 2 || width > 6) && `The contest allows 2 to 6 columns; this plan has ${width}.`,
    single.length > 0 &&
      `The contest's pieces have two or more cells; this plan has ${counted(single.length, 'piece')} of one (${single.join(', ')}).`,
    linked.length > 0 && "The contest's pieces are connected; this plan has linked parts.",
    pieces.some(([label]) => !/^[A-Z]$/.test(label)) && "The contest's labels are single letters.",
    grid.flat().includes('#') && 'The contest has no walls.',
  ].filter((remark) => remark !== false);
}
