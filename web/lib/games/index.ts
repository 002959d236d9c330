import type { GameName, Grid, ShopPlan } from '../model/shop/types.js';
import type { Game } from './game.js';
import { klotski } from './klotski.js';
import { robots } from './robots.js';
import { rushHour } from './rush-hour.js';
import { shop } from './shop.js';
import { tiles } from './tiles.js';

export const GAMES: Record<GameName, Game> = { shop, 'rush-hour': rushHour, klotski, tiles, robots };
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function gameOf({ game = 'shop' }: ShopPlan): Game {
  return GAMES[game];
}

/** A piece's name within a sentence. */
export function pieceInWords(label: string, plan: ShopPlan): string {
  if (plan.game === 'robots') return `robot ${label}`;
  return label === plan.sofa ? `the ${gameOf(plan).sofaName}` : label;
}

/** Returns a plan with the game's implied rules and no others. A plain shop gets no `game` field. */
export function planOfGame(game: Game, grid: Grid, sofa?: string): ShopPlan {
  return {
    kind: 'shop',
    ...(game !== shop && { game: game.name }),
    grid,
    ...game.rules(grid, sofa),
    linked: [],
    gates: [],
  };
}

/** Returns a plan with the rules of TopCoder's FurnitureRobbery. */
export function bareShop(grid: Grid): ShopPlan {
  return planOfGame(shop, grid);
}
