import type { Cell } from '../model/common-types.js';
import type { Fault } from '../model/fault.js';
import { piecesOf } from '../model/shop/pieces.js';
import type { GameName, Grid, ShopPlan } from '../model/shop/types.js';

export type ImpliedRules = Pick<ShopPlan, 'sofa' | 'count' | 'goal' | 'horizontal' | 'vertical' | 'floor'>;

/**
 * How well a grid that names no game fits one. `exact`: it is that game. `ambiguous`: it is that game or a shop, and only
 * its author knows. `possible`: it is that game if it cannot be a shop.
 */
export type Fit = 'exact' | 'ambiguous' | 'possible' | 'none';

/** A shop with preset rules and a restricted set of pieces. */
export interface Game {
  name: GameName;
  title: string;
  /** What it allows, in words that complete "A piece is ...". */
  pieces: string;
  allows(cells: Cell[], label: string): boolean;
  /** The rules for a grid of any size, finished or not. `sofa` is the piece that was named, if one was. */
  rules(grid: Grid, sofa?: string): ImpliedRules;
  fit(grid: Grid): Fit;
  /** What keeps a plan from being this game. The faults that any shop can have are checked afterwards. */
  findFault(plan: ShopPlan): Fault | undefined;
}

/** The pieces of the grid that the game does not allow, in reading order. */
export function barredPieces(game: Game, grid: Grid): [label: string, cells: Cell[]][] {
  return [...piecesOf(grid)].filter(([label, cells]) => !game.allows(cells, label));
}

export function findBarredPiece(game: Game, grid: Grid, code: string): Fault | undefined {
  const [label, cells] = barredPieces(game, grid).at(0) ?? [];
  if (!label) return undefined;
  const message = `In ${game.title} a piece is ${game.pieces}, and ${label} is not. Mend it, or write "puzzle: shop" to allow any piece.`;
  return { code, message, cells };
}

/** Doors and a drawn goal need no sofa, unless the goal draws it. */
export function lacksSofa({ grid, sofa, goal, doors }: ShopPlan): boolean {
  const isNeeded = !doors?.length && (typeof goal === 'string' || goal.some((row) => row.includes(sofa)));
  return isNeeded && !grid.some((row) => row.includes(sofa));
}
