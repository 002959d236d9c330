import type { Cell, DeliveryPlan, DeliveryStep, PlanError } from '../../../lib/index.js';
import type { Courier, Terrain } from '../../../lib/internal.js';
import type { Unit } from '../../session/puzzle.js';
import { at, cellsOf, sameCell } from '../../board/geometry.js';

export const MINUTES: Unit = { one: 'minute', many: 'minutes', verb: 'spent' };

export const DIRECTIONS = { U: 'up', D: 'down', L: 'left', R: 'right' };

export const RULES =
  'Bring the cargo from S to E, round the water, in as few minutes as you can, where a step takes 2 minutes with the cargo and 1 without, and it takes 1 to put the cargo into a box or to take it out of any box.';

const TERRAINS: Record<Terrain, string> = { S: 'start', E: 'end', W: 'water', B: 'box', '.': 'ground' };

const ADVICE: Partial<Record<string, string>> = {
  'no-start': 'There is no start yet. Put one down with the Start tool.',
  'no-end': 'There is no end yet. Put one down with the End tool.',
  'second-start': 'There is more than one start. Tap the right one with the Start tool.',
  'second-end': 'There is more than one end. Tap the right one with the End tool.',
};

/** Undefined while the map has no start. */
export function courierAtStart(plan: DeliveryPlan): Courier | undefined {
  const start = cellsOf(plan.grid, 'S').at(0);
  return start && { ...start, loaded: true };
}

export function wayOf(plan: DeliveryPlan, steps: readonly DeliveryStep[], index: number): Cell[] {
  const [from = steps[index], to] = [index > 0 ? steps[index - 1] : courierAtStart(plan), steps[index]];
  return to.action === 'B' ? [to] : [from, to];
}

export function describeStep({ action, loaded, minutes }: DeliveryStep): string {
  if (action === 'B') return `${loaded ? 'Load from' : 'Unload into'} the box, ${minutes} min`;
  return `${loaded ? 'Carry' : 'Run'} ${DIRECTIONS[action]}, ${minutes} min`;
}

export function fromWords(text: string): string {
  return text
    .replace(/,? \d+ min\b/gi, '')
    .replace(/\b(?:load from|unload into) the box/gi, 'B')
    .replace(/\b(?:carry|run) /gi, '');
}

export function describeHint({ action }: DeliveryStep): string {
  if (action === 'B') return 'Use the box.';
  return action === 'U' || action === 'D' ? 'Go up or down.' : 'Go left or right.';
}

export function describeCell(plan: DeliveryPlan, steps: readonly DeliveryStep[], cell: Cell): string {
  const terrain = TERRAINS[at(plan.grid, cell) ?? '.'];
  const courier = steps.at(-1) ?? courierAtStart(plan);
  if (!courier || !sameCell(courier, cell)) return terrain;
  return `${terrain}, with the courier ${courier.loaded ? 'loaded' : 'empty-handed'}`;
}

export function adviseOn({ code }: PlanError): string | undefined {
  return ADVICE[code];
}
