import type { DeliveryPlan, DeliveryStep } from '../../../lib/index.js';
import { loadEngine } from '../../../lib/internal.js';
import type { Puzzle } from '../../session/puzzle.js';
import { sizeOf } from '../../board/geometry.js';
import './delivery.css';
import { adviseOn, describeCell, describeStep, MINUTES, RULES, wayOf } from './describe.js';
import { clear, resize } from './edits.js';
import { handPlay } from './hand-play.js';
import { Pad, Rules, Summary } from './panels.js';
import { viewBoxOf } from './diagram/layout.js';
import { Diagram } from './diagram/Diagram.js';
import { ground, TOOLS } from './tools.js';

export async function loadDelivery(): Promise<Puzzle<DeliveryPlan, DeliveryStep>> {
  const engine = await loadEngine();
  return {
    name: 'Express Delivery',

    size: sizeOf,
    viewBox: viewBoxOf,
    Diagram: (props) => <Diagram {...props} engine={engine} />,
    describeCell,

    tools: () => TOOLS,
    erase: (plan, start) => ground.stroke(plan, start),
    clear,
    resize,
    adviseOn,
    Rules,

    unit: () => MINUTES,
    describeStep,
    wayOf,
    describeRules: () => RULES,
    writeSteps: (steps) => steps.map(({ action }) => action).join(''),
    // A loaded courier visibly moves more slowly, and loading or unloading takes long enough to be seen.
    pace: ({ action, minutes }) => (action === 'B' ? 2.2 : 0.7 * minutes),
    Summary: (props) => <Summary {...props} engine={engine} />,
    Pad,

    hand: handPlay(engine),
    gallery: async () => (await import('./gallery.js')).SECTIONS,
  };
}
