import { gameOf } from '../games/index.js';
import { tiles } from '../games/tiles.js';
import type { Cell } from '../model/common-types.js';
import type { Fault } from '../model/fault.js';
import { findCells } from '../model/grid.js';
import { MAX_PIECES } from '../model/limits.js';
import { cellsBeside, pieceAcross } from '../model/shop/partitions.js';
import { detachedCells, haveSameShape, partsOf, piecesOf } from '../model/shop/pieces.js';
import { LABEL_LISTS } from '../model/shop/rules.js';
import type { Grid, ShopPlan } from '../model/shop/types.js';
import { findDoorFault } from './door-faults.js';
import { findGroupFault } from './group-faults.js';

type Pieces = Map<string, Cell[]>;

export function findShopFault(plan: ShopPlan): Fault | undefined {
  const pieces = piecesOf(plan.grid);
  const hasDoors = Boolean(plan.doors?.length);
  return (
    findTooManyPieces(pieces) ??
    gameOf(plan).findFault(plan) ??
    findZeroTile(plan.grid, pieces) ??
    findSplitPiece(plan, pieces) ??
    (hasDoors ? findDoorFault(plan, pieces) : findGoalFault(plan, pieces)) ??
    findListFault(plan, pieces) ??
    findGroupFault(plan, pieces) ??
    findFurnitureOnGate(plan) ??
    findPieceAcrossPartition(plan) ??
    findCountFault(plan)
  );
}

function findTooManyPieces(pieces: Pieces): Fault | undefined {
  if (pieces.size <= MAX_PIECES) return undefined;
  const message = `The shop has ${pieces.size} pieces, past the limit of ${MAX_PIECES}.`;
  return { code: 'too-large', message, cells: [...pieces.values()][MAX_PIECES] };
}

/** Among tiles, the reader takes 0 for the blank. A plan with a piece 0 would thus read back as another puzzle. */
function findZeroTile(grid: Grid, pieces: Pieces): Fault | undefined {
  if (pieces.size < grid.length * grid[0].length || tiles.fit(grid) === 'none') return undefined;
  const message =
    'Among numbered tiles, 0 could be a piece or the blank. Write the blank as ".", or rename the piece.';
  return { code: 'ambiguous', message, cells: findCells(grid, (cell) => Number(cell) === 0) };
}

function findSplitPiece({ linked }: ShopPlan, pieces: Pieces): Fault | undefined {
  for (const [label, cells] of pieces) {
    const detached = linked.includes(label) ? [] : detachedCells(cells);
    if (detached.length === 0) continue;
    return {
      code: 'split-piece',
      message: `${label} is in separate parts. ${adviceOnParts(label, cells, pieces)}`,
      cells: [...detached, ...cells.filter((cell) => !detached.includes(cell))],
    };
  }
  return undefined;
}

function adviceOnParts(label: string, cells: Cell[], pieces: Pieces): string {
  const parts = partsOf(cells);
  const twice = [...pieces.values()].map(partsOf).filter(({ length }) => length === 2);
  if (parts.length === 2 && twice.length > 2 && twice.length * 2 > pieces.size)
    return 'So are most pieces, as in a start and a goal. If it is that, write "goal:" between the two.';
  if (/^[0O]$/.test(label) && cells.length > 2)
    return 'If it is floor, write it as ".". If not, give each part its own label.';
  if (parts.length > 2) return 'If they are several pieces, give each its own label.';
  return `Give each its own label, or add "linked: ${label}" to move them as one.`;
}

function findMissingSofa(sofa: string, pieces: Pieces): Fault | undefined {
  if (pieces.has(sofa)) return undefined;
  const message = `There is no sofa. Label a piece ${sofa}, or name another with "sofa:".`;
  return { code: 'no-sofa', message, key: 'sofa' };
}

function findGoalFault({ grid, goal, sofa }: ShopPlan, pieces: Pieces): Fault | undefined {
  if (typeof goal === 'string') return findMissingSofa(sofa, pieces);
  const key = 'goal';
  const targets = piecesOf(goal);
  if (targets.size === 0) {
    return { code: 'empty-goal', message: 'The goal names no piece. Draw one where it must end.', key };
  }
  for (const [label, cells] of targets) {
    const piece = pieces.get(label);
    if (!piece)
      return { code: 'unknown-piece', message: `The goal has ${label}, but the shop does not.`, cells, key };
    if (!haveSameShape(piece, cells)) {
      const message = `${label} has another shape in the goal than in the shop. Pieces never turn.`;
      return { code: 'goal-shape', message, cells, key };
    }
    const walls = cells.filter(({ row, column }) => grid[row][column] === '#');
    if (walls.length > 0)
      return { code: 'goal-on-wall', message: `The goal of ${label} lies on a wall.`, cells: walls, key };
  }
  return undefined;
}

function findListFault(plan: ShopPlan, pieces: Pieces): Fault | undefined {
  for (const key of LABEL_LISTS) {
    const unknown = plan[key].find((label) => !pieces.has(label));
    if (unknown)
      return {
        code: 'unknown-piece',
        message: `"${key}:" names ${unknown}, which is not in the shop.`,
        key,
      };
  }
  const horizontal = new Set(plan.horizontal);
  const label = plan.vertical.find((other) => horizontal.has(other));
  if (!label) return undefined;
  const message = `${label} is on both a horizontal and a vertical rail. Keep one, or neither to let it move freely.`;
  return { code: 'crossed-rails', message, cells: pieces.get(label), key: 'vertical' };
}

function findFurnitureOnGate({ grid, gates, sofa }: ShopPlan): Fault | undefined {
  const cells = gates.filter(({ row, column }) => !['.', '#', sofa].includes(grid[row][column]));
  if (cells.length === 0) return undefined;
  const message = `${grid[cells[0].row][cells[0].column]} starts on a gate, where only the sofa may stand.`;
  return { code: 'furniture-on-gate', message, cells };
}

function findPieceAcrossPartition({ grid, goal, partitions = [] }: ShopPlan): Fault | undefined {
  for (const partition of partitions) {
    const piece = pieceAcross(grid, partition);
    const target = Array.isArray(goal) && pieceAcross(goal, partition);
    if (!piece && !target) continue;
    const { row, column, side } = partition;
    const place = `${side === 'right' ? 'to the right of' : 'below'} row ${row + 1}, column ${column + 1}`;
    return {
      code: piece ? 'partition-in-piece' : 'partition-in-goal',
      message: `The partition ${place} runs through ${piece ?? `the goal of ${target}`}. A piece cannot stand across one.`,
      cells: cellsBeside(partition),
      key: 'partitions',
    };
  }
  return undefined;
}

function findCountFault({ floor, count }: ShopPlan): Fault | undefined {
  if (floor !== 'ice' || count === 'slides') return undefined;
  const message = `On ice a piece slides all the way, so the count must be slides, not ${count}.`;
  return { code: 'count-on-ice', message, key: 'count' };
}
