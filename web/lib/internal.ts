// What the page and the command use beyond index.ts. None of it is promised to other programs.
export { findArrival, type Grade, gradeMoves, type GradeOptions } from './api/grade.js';
export { makePack } from './api/make.js';
export { openSearch, type Search } from './api/search.js';
export { solveChecked } from './api/solve.js';
export { type Engine, loadEngine } from './engine/load.js';
export { checkPlan } from './checks/check-plan.js';
export type { BoardOf, Proof, Reading, StopCause } from './model/common-types.js';
export type { Courier, Terrain } from './model/delivery/types.js';
export { findCells, plus } from './model/grid.js';
export { MAX_DOORS, MAX_MAP_SIDE, MAX_PIECES, MAX_SHOP_SIDE, MAX_TEXT_BYTES } from './model/limits.js';
export { doorCells } from './model/shop/doors.js';
export { freeLabels } from './model/shop/labels.js';
export { cellsBeside, partitionMarks, pieceAcross } from './model/shop/partitions.js';
export { haveSameShape, partsOf, piecesOf } from './model/shop/pieces.js';
export type { Level, Pack } from './model/shop/analysis-types.js';
export type { Door, Edge, Grid } from './model/shop/types.js';
export { capitalised, joined } from './model/wording.js';
export { checkPictureSize } from './picture/check-picture.js';
export { findBoard } from './picture/find-board.js';
export { type FoundBoard, planOfSeenBoard } from './picture/seen-board.js';
export type { Box, Lattice, PictureHints, Pixels } from './picture/types.js';
export { dialsOfKey, KEYS, pressesRemaining } from './puzzles/clocks/keys.js';
export { minutesOf } from './puzzles/delivery/map.js';
export { shortestWalk, remainingRoute } from './puzzles/delivery/remaining-route.js';
export { rulesOf } from './puzzles/rules.js';
export { joinSteps } from './puzzles/shop/board.js';
export { traceSteps, type Trail, withoutLastDetours } from './puzzles/shop/trails.js';
export {
  type Attempt,
  attemptLevel,
  type AttemptLimits,
  type AttemptOutcome,
} from './puzzles/shop/attempt.js';
export { countLayers, type Layers } from './puzzles/shop/layers.js';
export { openMap, type ShopMap } from './puzzles/shop/map.js';
export type { AttemptRunner } from './puzzles/shop/pack.js';
export { readNamedPlan } from './text/named.js';
export { notesOf, readDraft, readInFull } from './text/read-plan.js';
export { isPlanField } from './checks/plan-fields.js';
export { writeMoves } from './text/move-list.js';
export { asKey, mayBeRule } from './text/grid/sections.js';
export { PlanSplitter, type PlanText, splitPlans } from './text/split-plans.js';
export { barredPieces, type Game } from './games/game.js';
export { bareShop, gameOf, GAMES, pieceInWords, planOfGame } from './games/index.js';
export { guessTileOrder, TILE_ORDERS, tileGoal, type TileOrder } from './games/tiles.js';
