// The engine on the main thread says which moves are legal. It never searches.
import { computed } from '@preact/signals';
import { rulesLoaded } from '../session/actions/playing.js';
import { showFailure } from './failure.js';
import { act, drawing, puzzle, step, steps, view } from './store.js';

export const rules = view((now) => now.rules);
let loading: Promise<void> | undefined;

export function loadRules(): Promise<void> {
  return (loading ??= import('./rules.js')
    .then(async ({ openRules }) => act(rulesLoaded, await openRules()))
    .catch((error: unknown) => {
      loading = undefined;
      showFailure('The rules could not be loaded.', error);
    }));
}

/** The plan's start. Undefined while the plan has a fault or the rules load. */
export const startBoard = computed(() => {
  if (!rules.value) void loadRules();
  const { plan, fault } = drawing.value;
  return fault ? undefined : rules.value?.boardOf(plan);
});

/** The steps done so far, replayed: their cost and the position that they lead to. */
export const replay = computed(() => startBoard.value?.check(steps.value.slice(0, step.value)));

/** The plan that starts at the position shown, unless no plan can describe that position. */
export const planFromHere = computed(() => {
  const board = replay.value?.board;
  const position = puzzle.value?.hand.position;
  return board && position ? position.asPlan(board) : board?.plan;
});
