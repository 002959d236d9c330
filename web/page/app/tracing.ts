import { computed } from '@preact/signals';
import { browser } from './browser.js';
import { mode, view } from './store.js';

const stored = view(({ doc }) => doc.tracing);

/** The picture of the plan that is being edited, with its image. An old picture may no longer be stored. */
export const tracing = computed(() => {
  const url =
    stored.value && mode.value === 'edit' ? browser.records.values.get(stored.value.key) : undefined;
  return stored.value && url ? { ...stored.value, url } : undefined;
});
