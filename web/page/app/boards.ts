// The main thread's engine answers for the rules and never searches. It loads when first needed.
import { computed, signal } from '@preact/signals';
import type { Plan } from '../../lib/index.js';
import type { AnyBoard } from '../session/puzzle.js';
import { showFailure } from './failure.js';
import { drawing, puzzle, step, steps } from './store.js';

const opener = signal<((plan: Plan) => AnyBoard) | undefined>(undefined);
let loading: Promise<void> | undefined;

export function loadRules(): Promise<void> {
  return (loading ??= import('./rules.js')
    .then(async ({ loadEngine, boardOf }) => {
      const engine = await loadEngine();
      opener.value = (plan) => boardOf(engine, plan);
    })
    .catch((error: unknown) => {
      loading = undefined;
      showFailure('The rules could not be loaded.', error);
    }));
}

/** The plan's start. Undefined while the plan has a fault or the rules load. */
export const startBoard = computed(() => {
  const open = opener.value;
  if (!open) void loadRules();
  const { plan, fault } = drawing.value;
  return open && !fault ? open(plan) : undefined;
});

/** The steps done so far, replayed: their cost and the position that they lead to. */
export const replay = computed(() => startBoard.value?.check(steps.value.slice(0, step.value)));

/** The plan that starts at the position shown, if a plan can. */
export const planFromHere = computed(() => {
  const board = replay.value?.board;
  const position = puzzle.value?.hand.position;
  return board && position ? position.asPlan(board) : board?.plan;
});
