import type { DeliveryPlan } from '../../../lib/index.js';
import type { Tool } from '../../session/puzzle.js';
import { fill, paint, place } from './edits.js';

export const BOX_ICON = 'M4 9h16v11H4zM4 9l2-5h12l2 5M9.5 13h5';

const water: Tool<DeliveryPlan> = {
  name: 'Water',
  key: 'w',
  icon: 'M3 7q2.25-3 4.5 0t4.5 0t4.5 0t4.5 0M3 12q2.25-3 4.5 0t4.5 0t4.5 0t4.5 0M3 17q2.25-3 4.5 0t4.5 0t4.5 0t4.5 0',
  help: 'Drag to paint water, which the courier cannot cross.',
  stroke: (plan) => (trail) => paint(plan, trail, 'W'),
};

const box: Tool<DeliveryPlan> = {
  name: 'Box',
  key: 'b',
  icon: BOX_ICON,
  help: 'Tap to put down a box. Cargo left in one comes out of any other.',
  stroke: (plan) => (trail) => paint(plan, trail, 'B'),
};

const start: Tool<DeliveryPlan> = {
  name: 'Start',
  key: 's',
  icon: 'M12 21c-4-4.5-7-7.5-7-11a7 7 0 0 1 14 0c0 3.5-3 6.5-7 11zM9.5 10a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0',
  help: 'Tap where the courier sets out with the cargo.',
  stroke: (plan) => (trail) => place(plan, trail, 'S'),
};

const end: Tool<DeliveryPlan> = {
  name: 'End',
  key: 'e',
  icon: 'M3 12l9-8 9 8M5.5 10v10h13V10M10 20v-6h4v6',
  help: 'Tap where the cargo must be delivered.',
  stroke: (plan) => (trail) => place(plan, trail, 'E'),
};

export const ground: Tool<DeliveryPlan> = {
  name: 'Ground',
  key: 'g',
  icon: 'M3 19h18M8 19c0-4-1-6-3-8M12 19V7M16 19c0-4 1-6 3-8',
  help: 'Drag to turn anything back to ground. So does the right button, with any tool.',
  stroke: (plan) => (trail) => fill(plan, trail, '.'),
};

export const TOOLS = [water, box, start, end, ground];
