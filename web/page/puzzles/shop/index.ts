import type { ShopPlan, ShopStep } from '../../../lib/index.js';
import { writeMoves } from '../../../lib/internal.js';
import type { Puzzle } from '../../session/puzzle.js';
import { adviseOn, describeCell, describeStep, UNITS } from './describe.js';
import { clear, resize } from './edits.js';
import { grab, join } from './hand-play.js';
import { Rules, Summary } from './panels.js';
import { Picture } from './picture/Picture.js';
import { frameOf } from './picture/Room.js';
import { stampsFor } from './stamps.js';
import { openTable } from './study/surveyor.js';
import { eraser, TOOLS } from './tools.js';

export const shop: Puzzle<ShopPlan, ShopStep> = {
  name: 'Shop',

  size: ({ grid }) => ({ rows: grid.length, columns: grid[0].length }),
  frame: frameOf,
  Picture,
  describeCell,

  tools: (plan) => [...TOOLS, ...stampsFor(plan)],
  erase: (plan, start) => eraser.stroke(plan, start),
  clear,
  resize,
  adviseOn,
  Rules,

  unit: (plan) => UNITS[plan.count],
  describeStep,
  writeSteps: writeMoves,
  pace: ({ path }) => Math.sqrt(path.length),
  Summary,
  extras: [
    {
      name: (result) => (result?.status === 'optimal' ? `Why ${result.cost}?` : 'Why?'),
      load: () => import('./study/WhyTab.js'),
    },
    { name: () => 'Analysis', load: () => import('./study/AnalysisTab.js') },
  ],

  hand: {
    help: 'Drag a piece to move it.',
    grab,
    join,
    describeHint: ({ piece }, plan) => `Move ${piece === plan.sofa ? 'the sofa' : piece}.`,
    sampleMoves: 'B-UUL C-R   or   A+2 B-1',
    openTable,
  },
  gallery: async () => (await import('./gallery.js')).SECTIONS,
};
