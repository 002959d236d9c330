import type { ShopHardener } from '../../engine/generated/engine.js';
import { gameOf } from '../../games/index.js';
import { freeLabels } from '../../model/shop/labels.js';
import { partsOf, piecesOf } from '../../model/shop/pieces.js';
import type { Level } from '../../model/shop/analysis-types.js';
import type { Door, ShopPlan } from '../../model/shop/types.js';
import { writeMoves } from '../../text/move-list.js';
import { writePlan } from '../../text/write-plan.js';
import { doorSetsOf } from './door-sets.js';
import { labelsOf, stepsIn } from './spec.js';

/** A level in the engine's numbers. Each list but `cells` has an entry for each piece. */
type EngineLevel = ReturnType<ShopHardener['hardest']>;

/** Fixed pieces keep their labels, and the others get free ones in reading order. */
function labelPieces(like: ShopPlan, originals: string[], { cells, fixed }: EngineLevel): string[] {
  const labels = originals.map((original, piece) => (fixed[piece] ? original : ''));
  const nextLabel = freeLabels([like.sofa, ...labels]);
  for (const piece of cells) if (piece >= 0) labels[piece] ||= nextLabel();
  return labels;
}

/**
 * The engine knows only openings, so it cannot tell apart two doors that share one. Pieces with the same openings are
 * dealt in turn to the door sets that have those openings. If there are too few pieces, a piece gets a second set.
 */
function doorsFor(like: ShopPlan, doors: Door[], originals: string[], labels: string[]): Door[] {
  const sets = doorSetsOf(like);
  const openingsOf = (original: string) => sets.find(({ pieces }) => pieces.includes(original))?.openings;
  const users = doors.map(() => new Set<string>());
  for (const openings of new Set(sets.map((set) => set.openings))) {
    const twins = sets.filter((set) => set.openings === openings);
    const pieces = labels.filter((_, piece) => openingsOf(originals[piece]) === openings);
    for (let turn = 0; turn < Math.max(twins.length, pieces.length); turn++) {
      for (const door of twins[turn % twins.length].doors) users[door].add(pieces[turn % pieces.length]);
    }
  }
  return doors.map((door, index) => (door.pieces ? { ...door, pieces: [...users[index]].sort() } : door));
}

/** The given shop's floor and rules with other pieces. It is another puzzle, so it has no title or expected cost. */
export function levelLike(like: ShopPlan, made: EngineLevel): Level {
  const { cells, rails, groups } = made;
  const given = labelsOf(like.grid);
  const originals = made.originals.map((original) => given[original]);
  const labels = labelPieces(like, originals, made);
  const those = (has: (piece: number) => boolean): string[] => labels.filter((_, piece) => has(piece)).sort();

  const grid = like.grid.map((row, rowIndex) =>
    row.map((mark, column) => labels[cells[rowIndex * row.length + column]] ?? (mark === '#' ? '#' : '.')),
  );
  const pieces = piecesOf(grid);
  const alike = [...new Set(groups.filter((group) => group >= 0))]
    .map((group) => those((piece) => groups[piece] === group))
    .filter((members) => members.length > 1);

  const { kind, sofa, count, goal, gates, floor, partitions } = like;
  const plan: ShopPlan = {
    ...{ kind, grid, sofa, count, goal, gates, floor, partitions },
    horizontal: those((piece) => rails[piece] === 1),
    vertical: those((piece) => rails[piece] === 2),
    linked: those((piece) => partsOf(pieces.get(labels[piece])!).length > 1),
    ...(alike.length > 0 && { alike }),
    ...(like.doors && { doors: doorsFor(like, like.doors, originals, labels) }),
  };
  // New pieces get letters, which tiles do not allow.
  const game = like.game && !gameOf(like).findFault(plan) ? like.game : undefined;
  const steps = stepsIn(made.steps, labels);
  return { plan: writePlan({ ...plan, game }), cost: steps.length, solution: writeMoves(steps) };
}
