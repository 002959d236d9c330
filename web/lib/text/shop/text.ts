import { LABEL_LISTS } from '../../model/shop/check.js';
import { findTileBlank } from '../../model/shop/tiles.js';
import type { ShopPlan } from '../../model/shop/types.js';
import type { Layout, PuzzleText } from '../puzzle-text.js';
import { writeDoor } from './doors.js';
import { readShop } from './read.js';

export const shopText: PuzzleText<ShopPlan> = {
  name: 'a shop',
  keys: ['sofa', 'count', 'goal', 'horizontal', 'vertical', 'gates', 'linked', 'alike', 'door'],
  read: readShop,
  layOut,
};

function layOut(plan: ShopPlan): Layout {
  const { grid, goal } = plan;
  const layout: Layout & Pick<Required<Layout>, 'grids'> = { settings: [], grid, grids: [] };
  if (plan.count !== 'pushes') layout.settings.push(['count', plan.count]);
  if (plan.sofa !== 'A') layout.settings.push(['sofa', plan.sofa]);
  // Tiles assume another goal than the top, so there it has to be said.
  if (plan.doors?.length) plan.doors.forEach((door) => layout.settings.push(['door', writeDoor(door)]));
  else if (typeof goal !== 'string') layout.grids.push(['goal', goal]);
  else if (goal !== 'top' || findTileBlank(grid)) layout.settings.push(['goal', goal]);
  for (const key of LABEL_LISTS) {
    if (plan[key].length > 0) layout.settings.push([key, plan[key].join(' ')]);
  }
  for (const group of plan.alike ?? []) layout.settings.push(['alike', group.join(' ')]);
  if (plan.gates.length > 0) {
    const gates = new Set(plan.gates.map(({ row, column }) => `${row},${column}`));
    const marks = grid.map((cells, row) =>
      cells.map((_, column) => (gates.has(`${row},${column}`) ? '=' : '.')),
    );
    layout.grids.push(['gates', marks]);
  }
  return layout;
}
