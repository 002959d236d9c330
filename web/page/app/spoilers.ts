import { signal } from '@preact/signals';

/** Without spoilers the route is hidden. A challenge hides the whole answer. */
export type Hidden = 'nothing' | 'route' | 'answer';

export const hidden = signal<Hidden>('nothing');

/** What the user last chose, as against what a quick start or a challenge chose for them. */
let chosen: Hidden = 'nothing';

export function chooseHidden(choice: Hidden): void {
  chosen = choice;
  hidden.value = choice;
}

export function hideAsChosen(): void {
  hidden.value = chosen;
}
