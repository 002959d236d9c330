// Hands a delivery plan to the engine.
import type { DeliveryMap } from '../../engine/generated/engine.js';
import type { Engine } from '../../engine/load.js';
import { using } from '../../engine/using.js';
import type { Courier, DeliveryPlan, DeliveryStep, Terrain } from '../../model/delivery/types.js';
import { PlanError } from '../../model/plan-error.js';

export type Obstacle = NonNullable<ReturnType<DeliveryMap['walk']>['obstacle']>;

const TERRAIN_CODES: Record<Terrain, number> = { '.': 0, W: 1, B: 2, S: 3, E: 4 };
const NUMBERS_PER_STEP = 4;

export function withMap<Value>(
  engine: Engine,
  { grid }: DeliveryPlan,
  use: (map: DeliveryMap) => Value,
): Value {
  const codes: number[] = [];
  for (const row of grid) for (const cell of row) codes.push(TERRAIN_CODES[cell]);
  return using(new engine.DeliveryMap(grid[0].length, codes), (map) => {
    if (map.fault()) throw new PlanError('bad-plan', map.fault());
    return use(map);
  });
}

export function startOf({ grid }: DeliveryPlan): Courier {
  const row = grid.findIndex((cells) => cells.includes('S'));
  return { row, column: grid[row].indexOf('S'), loaded: true };
}

/** The steps that a string of actions makes, up to the first obstacle. */
export function walk(
  map: DeliveryMap,
  from: Courier,
  actions: string,
): { steps: DeliveryStep[]; obstacle?: Obstacle } {
  const { trail, obstacle } = map.walk(from, actions);
  const steps = Array.from({ length: trail.length / NUMBERS_PER_STEP }, (_, index) => {
    const at = index * NUMBERS_PER_STEP;
    const action = actions[index] as DeliveryStep['action'];
    return {
      action,
      minutes: trail[at + 3],
      row: trail[at],
      column: trail[at + 1],
      loaded: trail[at + 2] === 1,
    };
  });
  return { steps, obstacle };
}

export function minutesOf(steps: DeliveryStep[]): number {
  return steps.reduce((sum, { minutes }) => sum + minutes, 0);
}
