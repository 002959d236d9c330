import type { Engine } from '../../engine/load.js';
import type { ClocksBoard, ClocksPlan } from '../../model/clocks/types.js';
import { readLetterMoves, readSteps } from '../../text/moves.js';
import { KEYS, pressKeys } from './keys.js';

/** Any key can be pressed at any time, so no move is ever illegal. */
export function clocksBoard(engine: Engine, plan: ClocksPlan): ClocksBoard {
  const after = (keys: number[]) => clocksBoard(engine, pressKeys(engine, plan, keys));
  return {
    plan,
    solved: plan.quarters.every((quarter) => quarter === 0),
    legalSteps: () => KEYS.map((key) => ({ key })),
    apply: (step) => after(keysOf([step])),
    check(moves) {
      const keys = typeof moves === 'string' ? readKeys(moves) : keysOf(moves);
      return { steps: keys.map((key) => ({ key })), cost: keys.length, board: after(keys) };
    },
  };
}

function readKeys(text: string): number[] {
  const digits = readLetterMoves(text, (word) => word, /[^1-9]/u, 'The keys are 1 to 9.');
  return Array.from(digits, Number);
}

function keysOf(steps: unknown): number[] {
  return readSteps(steps, '{ key: 5 }', ({ key }) => KEYS.find((known) => known === key));
}
