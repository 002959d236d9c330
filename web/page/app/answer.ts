import { computed } from '@preact/signals';
import type { Route } from '../../lib/index.js';
import { solving } from './solving.js';
import { hidden } from './spoilers.js';

export const result = computed(() => (solving.value.phase === 'ended' ? solving.value.result : undefined));

/** The result, unless a challenge hides it. */
export const shownResult = computed(() => (hidden.value === 'answer' ? undefined : result.value));

/** The shortest route known so far. */
export const bestRoute = computed((): Route | undefined => {
  const state = solving.value;
  if (state.phase === 'searching') return state.progress?.best;
  return state.phase === 'ended' && state.result.steps ? state.result : undefined;
});

export const optimum = computed(() => (result.value?.status === 'optimal' ? result.value.cost : undefined));
