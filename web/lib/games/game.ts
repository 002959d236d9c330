import type { Cell } from '../model/common-types.js';
import type { Fault } from '../model/fault.js';
import { piecesOf } from '../model/shop/pieces.js';
import type { GameName, Grid, ShopPlan } from '../model/shop/types.js';

export type ImpliedRules = Pick<ShopPlan, 'sofa' | 'count' | 'goal' | 'horizontal' | 'vertical' | 'floor'>;

/**
 * How well a grid with no `puzzle:` line fits a game.
 * - `exact`: it is that game.
 * - `ambiguous`: it may be that game or a shop, so the user must choose.
 * - `possible`: it is that game only if it is not a valid shop.
 */
export type Fit = 'exact' | 'ambiguous' | 'possible' | 'none';

/** A shop with preset rules and a restricted set of pieces. */
export interface Game {
  name: GameName;
  title: string;
  /** What messages call the sofa. */
  sofaName: string;
  /** The pieces that it allows, in words that complete "A piece is ...". */
  pieces: string;
  allows(cells: Cell[], label: string): boolean;
  /** Returns the rules that it implies for a grid of any size, finished or not. `sofa` overrides the game's choice. */
  rules(grid: Grid, sofa?: string): ImpliedRules;
  fit(grid: Grid): Fit;
  /** Returns why a plan is not this game. The faults that any shop can have are checked afterwards. */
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

/** Whether the plan needs a sofa and has none. With doors, or a drawn goal that leaves it out, none is needed. */
export function lacksSofa({ grid, sofa, goal, doors }: ShopPlan): boolean {
  const isNeeded = !doors?.length && (typeof goal === 'string' || goal.some((row) => row.includes(sofa)));
  return isNeeded && !grid.some((row) => row.includes(sofa));
}
