import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Route } from '../../lib/index.js';
import type { Step } from '../session/puzzle.js';
import { bestRoute } from './answer.js';
import { puzzleKey } from './drawing.js';
import { History } from './history.js';
import { hidden } from './spoilers.js';

interface Place {
  /** Steps made by hand, pasted or linked. Without them the line is the solver's route. */
  own?: readonly Step[];
  step: number;
}

const NO_STEPS: readonly Step[] = [];

/** Play mode's undo. Stepping along the line is not an undo step. */
export const moves = new History<Place>({ step: 0 });

/** The solver's route as the page shows it, which lags behind `bestRoute` while it is being watched. */
const shownRoute = signal<Route | undefined>(undefined);

export const playing = signal(false);
export const ownSteps = computed(() => moves.present.value.own);

/** The steps that the controls go through. */
export const steps = computed(
  (): readonly Step[] =>
    ownSteps.value ?? (hidden.value === 'nothing' ? shownRoute.value?.steps : undefined) ?? NO_STEPS,
);

/** How many of them are done. */
export const step = computed(() => Math.min(moves.present.value.step, steps.value.length));

/** A route that was found while a longer one is being watched. */
export const shorterRoute = computed(() => {
  const [best, shown] = [bestRoute.value, shownRoute.value];
  return best && shown && best.cost < shown.cost && !ownSteps.value ? best : undefined;
});

/** Moves along the line without stopping playback. */
export function setStep(target: number): void {
  moves.replace({ own: ownSteps.peek(), step: Math.max(0, Math.min(target, steps.peek().length)) });
}

export function goTo(target: number): void {
  batch(() => {
    playing.value = false;
    setStep(target);
  });
}

/** Leaves the solver's route for other steps, as one undo step of Play mode. */
export function branch(own: readonly Step[] | undefined, at = own?.length ?? 0): void {
  batch(() => {
    playing.value = false;
    moves.push({ own, step: at });
  });
}

/** Starts afresh on the given steps, or on the solver's route. */
export function showOwnSteps(own: readonly Step[] | undefined): void {
  moves.reset({ own, step: 0 });
}

export function startLine(): void {
  effect(() => {
    void puzzleKey.value;
    untracked(() => {
      playing.value = false;
      shownRoute.value = undefined;
      showOwnSteps(undefined);
    });
  });
  effect(() => {
    const best = bestRoute.value;
    const watched = !ownSteps.value && (playing.value || step.value > 0);
    if (!watched && best?.solution !== shownRoute.peek()?.solution) shownRoute.value = best;
  });
}
