import type { Engine } from '../../engine/load.js';
import type { ClocksBoard, ClocksPlan } from '../../model/clocks/types.js';
import { fieldsOfSteps, readLetterMoves } from '../../text/moves.js';
import { KEYS, pressKeys } from './keys.js';

/** Any key can be pressed at any time, so no move is ever illegal. */
export function boardOf(engine: Engine, plan: ClocksPlan): ClocksBoard {
  const after = (keys: number[]) => boardOf(engine, pressKeys(engine, plan, keys));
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
  return fieldsOfSteps(steps, 'key', (value) => KEYS.some((key) => key === value), '{ key: 5 }').map(Number);
}
