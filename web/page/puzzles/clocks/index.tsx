import type { ClocksPlan, ClocksStep } from '../../../lib/index.js';
import { dialsOfKey, fewestKeys, KEYS, loadEngine } from '../../../lib/internal.js';
import type { Puzzle } from '../../session/puzzle.js';
import { listed } from '../../session/words.js';
import './clocks.css';
import { cellOf, dialAt, hourOf, LETTERS, SIDE, turnsAfter, type Wiring } from './dials.js';
import { Keypad } from './Keypad.js';
import { Rules, Summary } from './panels.js';
import { VIEW_BOX, Diagram } from './Diagram.js';
import { TOOLS, twelve } from './tools.js';

export async function loadClocks(): Promise<Puzzle<ClocksPlan, ClocksStep>> {
  const engine = await loadEngine();
  const turned = KEYS.map((key) => dialsOfKey(engine, key));
  const wiring: Wiring = (key) => turned[key - 1];
  const lettersTurnedBy = (key: number) => wiring(key).map((dial) => LETTERS[dial]);
  const lettersOf = (key: number) => listed(lettersTurnedBy(key));
  const describeKey = (key: number) => `${key} turns ${lettersTurnedBy(key).join('')}`;

  return {
    name: 'The Clocks',

    size: () => ({ rows: SIDE, columns: SIDE }),
    viewBox: () => VIEW_BOX,
    Diagram: (props) => <Diagram {...props} wiring={wiring} />,
    describeCell(plan, steps, cell) {
      const dial = dialAt(cell);
      return `clock ${LETTERS[dial]} at ${hourOf(turnsAfter(plan, steps, steps.length, wiring)[dial])}`;
    },

    tools: () => TOOLS,
    erase: (plan, start) => twelve.stroke(plan, start),
    clear: (plan) => ({ ...plan, title: undefined, quarters: plan.quarters.map(() => 0) }),
    Rules,

    unit: () => ({ one: 'press', many: 'presses' }),
    describeStep: ({ key }) => `Key ${key} turns ${lettersOf(key)}`,
    // The dial at the same place as the key in the 3 by 3 layout.
    wayOf: (_, steps, index) => [cellOf(steps[index].key - 1)],
    describeRules: () =>
      `Bring all nine clocks to 12 in as few presses as you can, where each key turns some clocks on by a quarter: ${KEYS.map(describeKey).join(', ')}.`,
    writeSteps: (steps) => steps.map(({ key }) => key).join(' '),
    pace: () => 2,
    Summary,
    Pad: () => <Keypad wiring={wiring} lettersOf={lettersOf} />,
    padKeys: [
      [['1–9'], 'Press that key'],
      [['3', '6', '9', '0'], 'In Edit, set the cursor’s dial'],
    ],

    hand: {
      help: () => 'Press the keys under the clocks, or type 1 to 9.',
      // The keys have the same layout as the dials, and each key turns the dial in its own place, among others.
      grab: (_, start) => (trail) =>
        dialAt(trail[trail.length - 1]) === dialAt(start) ? [{ key: dialAt(start) + 1 }] : [],
      describeHint({ key }) {
        const first = SIDE * cellOf(key - 1).row + 1;
        return `Try key ${first}, ${first + 1} or ${first + 2}.`;
      },
      fromWords: (text) => text.replace(/key (\d)(?: turns [A-I](?:(?:,| and) [A-I])*\b)?/gi, '$1'),
      openTable: () => ({
        distances: (boards) => Promise.resolve(boards.map(({ plan }) => fewestKeys(engine, plan).length)),
        close: () => undefined,
      }),
    },
    gallery: async () => (await import('./gallery.js')).SECTIONS,
  };
}
