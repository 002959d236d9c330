import type { ClocksPlan } from '../../../lib/index.js';
import type { Tool } from '../../session/puzzle.js';
import { setDials } from './dials.js';

const turn: Tool<ClocksPlan> = {
  name: 'Turn',
  key: 't',
  icon: 'M20 4v5h-5M19.5 9a8 8 0 1 0 .2 5M12 8v4h3',
  help: 'Tap a dial to set it a quarter on. Or Tab to the board and type its number.',
  stroke: (plan) => (trail) => setDials(plan, trail, (quarters) => quarters + 1),
};

const turnBack: Tool<ClocksPlan> = {
  name: 'Turn back',
  key: 'b',
  icon: 'M4 4v5h5M4.5 9a8 8 0 1 1-.2 5M12 8v4H9',
  help: 'Tap a dial to set it a quarter back.',
  stroke: (plan) => (trail) => setDials(plan, trail, (quarters) => quarters + 3),
};

export const twelve: Tool<ClocksPlan> = {
  name: 'Twelve',
  key: 'e',
  icon: 'M3.5 12a8.5 8.5 0 0 0 17 0a8.5 8.5 0 0 0-17 0M12 12.5V6.5',
  help: 'Tap a dial to set it to twelve. So does the right button, with any tool.',
  stroke: (plan) => (trail) => setDials(plan, trail, () => 0),
};

export const TOOLS = [turn, turnBack, twelve];
