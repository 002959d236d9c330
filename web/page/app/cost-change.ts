import { effect, signal } from '@preact/signals';
import { result } from './answer.js';
import { plan, puzzle } from './drawing.js';

/** For a designer: what the last edit did to the optimum. -1 is impossible. */
export const costChange = signal<{ from: number; to: number } | undefined>(undefined);

let last: { cost: number; unit: string | undefined } | undefined;

/** Another plan altogether is nothing to compare with. */
export function forgetCost(): void {
  last = undefined;
  costChange.value = undefined;
}

export function startCostChange(): void {
  effect(() => {
    const answer = result.value;
    costChange.value = undefined;
    if (answer?.status !== 'optimal' && answer?.status !== 'impossible') return;
    const cost = answer.status === 'optimal' ? answer.cost : -1;
    const unit = puzzle.peek()?.unit(plan.peek()).many;
    if (last && last.unit === unit) costChange.value = { from: last.cost, to: cost };
    last = { cost, unit };
  });
}
