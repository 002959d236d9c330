import { computed } from '@preact/signals';
import { edits } from './drawing.js';
import { moves } from './line.js';
import { mode } from './mode.js';

/** Each mode has its own undo. */
export const history = computed(() => (mode.value === 'edit' ? edits : moves));
