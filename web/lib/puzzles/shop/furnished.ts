import type { ShopHardener } from '../../engine/generated/engine.js';
import { gameOf } from '../../games/index.js';
import { freeLabels } from '../../model/shop/labels.js';
import { partsOf, piecesOf } from '../../model/shop/pieces.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { labelsOf } from './spec.js';

/** A shop's pieces as the engine has made them anew. */
export type Furnished = ReturnType<ShopHardener['hardest']>;

/** Pieces that were kept have their labels, and the others get free ones in reading order. */
function labelPieces(like: ShopPlan, given: string[], { cells, originals, kept }: Furnished): string[] {
  const labels = originals.map((original, piece) => (kept[piece] ? given[original] : ''));
  const nextLabel = freeLabels([like.sofa, ...labels]);
  for (const piece of cells) if (piece >= 0) labels[piece] ||= nextLabel();
  return labels;
}

/** The given shop's floor and rules with other pieces. It is another puzzle, so it has no title. */
export function furnishedLike(like: ShopPlan, furnished: Furnished): ShopPlan {
  const { cells, originals, rails, groups } = furnished;
  const given = labelsOf(like.grid);
  const labels = labelPieces(like, given, furnished);
  const those = (has: (piece: number) => boolean): string[] => labels.filter((_, piece) => has(piece)).sort();

  const grid = like.grid.map((row, rowIndex) =>
    row.map((mark, column) => labels[cells[rowIndex * row.length + column]] ?? (mark === '#' ? '#' : '.')),
  );
  const pieces = piecesOf(grid);
  const alike = [...new Set(groups.filter((group) => group >= 0))]
    .map((group) => those((piece) => groups[piece] === group))
    .filter((members) => members.length > 1);
  const doors = like.doors?.map(({ pieces: users, ...door }) =>
    users ? { ...door, pieces: those((piece) => users.includes(given[originals[piece]])) } : door,
  );

  const { kind, sofa, count, goal, gates } = like;
  const plan: ShopPlan = {
    ...{ kind, grid, sofa, count, goal, gates },
    horizontal: those((piece) => rails[piece] === 1),
    vertical: those((piece) => rails[piece] === 2),
    linked: those((piece) => partsOf(pieces.get(labels[piece])!).length > 1),
    ...(alike.length > 0 && { alike }),
    ...(doors && { doors }),
  };
  // New pieces get letters, which tiles do not allow.
  return like.game && !gameOf(like).findFault(plan) ? { ...plan, game: like.game } : plan;
}
