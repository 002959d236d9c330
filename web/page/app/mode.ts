import { signal } from '@preact/signals';

/** A drag on the board changes the plan in one mode and makes a move in the other. */
export type Mode = 'edit' | 'play';

export const mode = signal<Mode>('edit');
