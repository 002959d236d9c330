// What the engine knows about the nine keys.
import type { Engine } from '../../engine/load.js';
import type { ClocksPlan } from '../../model/clocks/types.js';
import { PlanError } from '../../model/plan-error.js';

export const KEYS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The dials that a key turns, as indexes into a plan's `quarters`. */
export function dialsOfKey(engine: Engine, key: number): number[] {
  return accepted(engine.clocksTurnedBy(key));
}

export function pressKeys(engine: Engine, plan: ClocksPlan, keys: number[]): ClocksPlan {
  return { ...plan, quarters: accepted(engine.pressClocks(plan.quarters, keys)) };
}

/** The fewest keys that bring every dial to twelve, in ascending order. */
export function fewestKeys(engine: Engine, plan: ClocksPlan): number[] {
  return accepted(engine.solveClocks(plan.quarters));
}

function accepted(answer: number[] | undefined): number[] {
  if (!answer)
    throw new PlanError('bad-plan', 'There are nine dials, from 0 to 3, and nine keys, from 1 to 9.');
  return answer;
}
