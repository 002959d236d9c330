// Whatever the user makes is a card from its first stroke, so no tab has to be closed in good order. A card is never
// written over: a change goes under a new name, and only the tab that wrote the old one removes it.
import type { Opening } from '../session/actions/opening.js';
import { contentsOf, FORMAT_VERSION } from './saved-work.js';
import { freshName, type Store } from './store.js';

export const CARD = 'card:';
export const MOST_CARDS = 100;

/** Returns the card's name. `old` is the name of the same work's earlier card, which this one replaces. */
export function keepCard(store: Store, work: Opening, time: number, old?: string): string | undefined {
  const contents = JSON.stringify(contentsOf(work)).slice(1);
  const earlier = old === undefined ? undefined : store.read(old);
  if (earlier?.endsWith(contents)) return old;
  const name = freshName(CARD, time);
  if (!store.write(name, `{"version":${FORMAT_VERSION},"savedAt":${time},${contents}`)) return old;
  const surplus = old && earlier ? [old] : store.names(CARD).slice(0, -MOST_CARDS);
  for (const outdated of surplus) store.write(outdated, undefined);
  return name;
}
