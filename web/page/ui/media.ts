import { computed, signal, type ReadonlySignal } from '@preact/signals';

function watch(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

const dark = watch('(prefers-color-scheme: dark)');

export const theme = computed((): 'light' | 'dark' => (dark.value ? 'dark' : 'light'));
export const reducedMotion = watch('(prefers-reduced-motion: reduce)');

/** One column, with one panel at a time under the board. The style sheets have the same width. */
export const narrow = watch('(width < 1000px)');
