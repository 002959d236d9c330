// What the editor offers for each game. The package decides which pieces and rules a game has.
import type { PlanError, ShopPlan } from '../../../lib/index.js';
import {
  bareShop,
  capitalised,
  type Game,
  gameOf,
  GAMES,
  piecesOf,
  planOfGame,
} from '../../../lib/internal.js';
import type { Side, Tool } from '../../session/puzzle.js';
import { inOrder } from '../../session/words.js';
import { nameOf } from './describe.js';
import { colourTools, doorTool } from './door-tools.js';
import { hasDoors } from './doors.js';
import { drawnGoal, goalsOf, impliedGoal, isSame, resize } from './edits.js';
import { emptyGrid } from '../../board/geometry.js';
import { groupTool } from './group-tool.js';
import { partitionTool } from './partition-tool.js';
import { partitionsOf, withPartitions } from './partitions.js';
import { nextRobot, robotGoal } from './robot-tools.js';
import { nextTile, stamps } from './stamps.js';
import { swapTool } from './swap-tool.js';
import { block, eraser, furniture, gate, goal, link, move, rail, rectangle, sofa, wall } from './tools.js';

interface GameEditor {
  /** With their rows and columns. The first is the usual one. */
  emptyBoards: [name: string, rows: number, columns: number][];
  /** The first is chosen at the start. */
  tools(plan: ShopPlan): Tool<ShopPlan>[];
}

const EDITORS: Record<Game['name'], GameEditor> = {
  shop: {
    emptyBoards: [['Empty shop', 5, 6]],
    tools: (plan) => [
      ...[furniture, rectangle, sofa, move, eraser, wall, partitionTool, goal, rail, gate, link],
      ...[doorTool, groupTool],
      ...colourTools(plan),
    ],
  },
  'rush-hour': {
    emptyBoards: [['Rush Hour lot', 6, 6]],
    tools: (plan) => [
      ...stamps(
        plan.goal === 'top' || plan.goal === 'bottom'
          ? ['Red car', 2, 1, plan.sofa]
          : ['Red car', 1, 2, plan.sofa],
        ['Car across', 1, 2],
        ['Car down', 2, 1],
        ['Truck across', 1, 3],
        ['Truck down', 3, 1],
      ),
      ...[block(plan, 'Vehicle'), move, eraser, wall],
    ],
  },
  klotski: {
    emptyBoards: [['Klotski tray', 5, 4]],
    tools: (plan) => [
      ...stamps(['Sofa', 2, 2, plan.sofa], ['Tall', 2, 1], ['Wide', 1, 2], ['Small', 1, 1]),
      ...[block(plan, 'Rectangle'), move, eraser, wall, goal],
    ],
  },
  tiles: {
    emptyBoards: [
      ['3×3 tile frame', 3, 3],
      ['4×4 tile frame', 4, 4],
    ],
    tools: (plan) => [nextTile(plan), swapTool, eraser],
  },
  robots: {
    emptyBoards: [['Robots board', 16, 16]],
    tools: (plan) => [robotGoal, nextRobot(plan), partitionTool, move, eraser, wall, groupTool],
  },
};

/** The usual boards of every game, with no pieces. */
export const EMPTY_GAMES: { name: string; plan: ShopPlan }[] = Object.values(GAMES).flatMap((game) =>
  EDITORS[game.name].emptyBoards.map(([name, rows, columns]) => ({
    name,
    plan: planOfGame(game, emptyGrid(rows, columns)),
  })),
);

export const EMPTY_DOORS: { name: string; plan: ShopPlan } = {
  name: 'Coloured doors',
  plan: {
    ...bareShop(emptyGrid(6, 6)),
    count: 'moves',
    doors: (['top', 'right', 'bottom'] as const).map((side) => ({ side, first: 2, last: 3, pieces: [] })),
  },
};

/** On a grid with a longer side than this, drawing cell by cell is a chore. */
const ROOMY_SIDE = 8;

/** The game's tools. An advanced tool that the plan needs is moved out of "More rules". */
export function toolsFor(plan: ShopPlan): Tool<ShopPlan>[] {
  const isRoomy = Math.max(plan.grid.length, plan.grid[0].length) > ROOMY_SIDE;
  const withDoors = hasDoors(plan);
  const needed = [...(withDoors ? [doorTool] : []), ...(plan.partitions?.length ? [partitionTool] : [])];
  const unfolded = [withDoors && doorTool, isRoomy && rectangle, plan.floor && partitionTool];
  return [...new Set([...EDITORS[gameOf(plan).name].tools(plan), ...needed])].map((tool) => {
    if (tool === eraser && withDoors) return { ...tool, reachesWall: true };
    return unfolded.includes(tool) ? { ...tool, group: undefined } : tool;
  });
}

export function emptyBoardOf(game: Game): ShopPlan {
  const [[, rows, columns]] = EDITORS[game.name].emptyBoards;
  return planOfGame(game, emptyGrid(rows, columns));
}

/**
 * The same pieces and partitions under another game's rules. A shop can have any rules, so it keeps those of its
 * pieces. A game with no goal of its own keeps a drawn one. An untouched empty board is replaced by the other game's
 * empty board.
 */
export function withGame(plan: ShopPlan, game: Game): ShopPlan {
  const { grid, title } = plan;
  const partitions = partitionsOf(plan);
  if (partitions.length === 0 && isSame(grid, emptyBoardOf(gameOf(plan)).grid))
    return { ...emptyBoardOf(game), title };
  if (game === GAMES.shop && piecesOf(grid).size > 0) return { ...plan, game: undefined };
  const ruled = withPartitions({ ...planOfGame(game, grid), title }, partitions);
  const lacksGoal = drawnGoal(ruled) && goalsOf(ruled).size === 0;
  return { ...ruled, goal: (lacksGoal && drawnGoal(plan)) || ruled.goal };
}

/** A game's goal follows the size of the board, unless the user has drawn another goal and the game has a Goal tool. */
export function resizeGame(plan: ShopPlan, side: Side, change: 1 | -1): ShopPlan | undefined {
  const resized = resize(plan, side, change);
  if (!resized || !drawnGoal(plan)) return resized;
  const hasGoalTool = toolsFor(plan).some(({ name }) => name === goal.name);
  const isOwn = hasGoalTool && !isSame(plan.goal, impliedGoal(plan));
  return isOwn ? resized : { ...resized, goal: impliedGoal(resized) ?? resized.goal };
}

export function adviseOn({ code }: PlanError, plan: ShopPlan): string | undefined {
  if (code === 'no-sofa') return `There is no ${gameOf(plan).sofaName} yet.`;
  if (code === 'empty-goal' && plan.game === 'robots')
    return piecesOf(plan.grid).size > 0
      ? 'There is no goal yet. Choose Goal, and drag from a robot to where it must stop.'
      : 'There is no robot yet.';
  if (code === 'empty-goal')
    return `There is no goal now. Draw one${plan.game ? '' : ', or choose an exit'} under More rules.`;
  const placed = piecesOf(plan.grid);
  const missing = inOrder(goalsOf(plan).keys()).find((label) => !placed.has(label));
  return missing
    ? `${capitalised(nameOf(missing, plan))} has a goal, and is not on the board yet.`
    : undefined;
}
