import type { ShopPlan, ShopStep } from '../../../lib/index.js';
import { pieceInWords, writeMoves } from '../../../lib/internal.js';
import type { Puzzle } from '../../session/puzzle.js';
import { sizeOf } from '../../board/geometry.js';
import { describeCell, describeStep, fromWords, UNITS } from './describe.js';
import { describeRules } from './describe-rules.js';
import { hasDoors } from './doors.js';
import { clear } from './edits.js';
import { GameChoice } from './GameChoice.js';
import { adviseOn, resizeGame, toolsFor } from './games.js';
import { grab, helpFor, slidesFrom, tap, shareToGlide } from './hand-play.js';
import { cellAtStart } from './displacements.js';
import { Rules, Summary } from './panels.js';
import { Diagram } from './diagram/Diagram.js';
import { viewBoxOf } from './diagram/Room.js';
import { wayOf } from './diagram/ways.js';
import { remarkOn } from './remarks.js';
import { openTable } from './analysis/distance-table.js';
import { eraser } from './tools.js';

export const shop: Puzzle<ShopPlan, ShopStep> = {
  name: 'Shop',

  size: sizeOf,
  viewBox: viewBoxOf,
  Diagram,
  describeCell,
  hasDoors,

  tools: toolsFor,
  erase: (plan, start) => eraser.stroke(plan, start),
  clear,
  resize: resizeGame,
  remarkOn,
  cellAtStart,
  adviseOn,
  Setup: GameChoice,
  Rules,

  unit: (plan) => UNITS[plan.count],
  describeStep,
  asOneRow: (first, { piece, path }, { floor }) =>
    piece === first.piece && floor !== 'ice' ? { piece, path: first.path + path } : undefined,
  wayOf,
  describeRules,
  writeSteps: writeMoves,
  pace: ({ path }) => Math.sqrt(path.length),
  Summary,
  extras: [
    {
      id: 'why',
      name: (result) => (result?.status === 'optimal' ? `Why ${result.cost}?` : 'Why?'),
      load: () => import('./analysis/WhyTab.js'),
    },
    { id: 'counts', name: () => 'Counts', load: () => import('./analysis/CountsTab.js') },
    { id: 'map', name: () => 'Map', load: () => import('./map/MapTab.js') },
  ],

  hand: {
    help: helpFor,
    grab,
    slidesFrom,
    tap,
    shareToGlide,
    describeHint: ({ piece }, plan) => `Move ${pieceInWords(piece, plan)}.`,
    fromWords,
    openTable,
    afterWin: () => import('./make/NextLevel.js'),
  },
  gallery: async () => (await import('./gallery.js')).SECTIONS,
};
