import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Theme } from '../session/puzzle.js';

function watch(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

const dark = watch('(prefers-color-scheme: dark)');

export const theme = computed((): Theme => (dark.value ? 'dark' : 'light'));
export const reducedMotion = watch('(prefers-reduced-motion: reduce)');
