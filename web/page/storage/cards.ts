// Whatever the user makes is a card from its first stroke, so no tab has to be closed in good order. A card is never
// written over: a change goes under a new name, and only the tab that wrote the old one removes it.
import type { Opening } from '../session/actions/opening.js';
import { contentsOf, FORMAT_VERSION, revive, timeOf, type Fields } from './saved-work.js';
import { freshName, type Store } from './store.js';

const BEGINNING = 'card:';
const FORMAT_1_LIST = 'earlier-drawings';
export const MOST_CARDS = 100;

export interface Card {
  opening: Opening;
  /** Format 1 kept no date. */
  savedAt?: number;
}

/** Returns the card's name. `old` is the name of the same work's earlier card, which this one replaces. */
export function keepCard(store: Store, work: Opening, time: number, old?: string): string | undefined {
  const contents = JSON.stringify(contentsOf(work)).slice(1);
  const earlier = old === undefined ? undefined : store.read(old);
  if (earlier?.endsWith(contents)) return old;
  const name = freshName(BEGINNING, time);
  if (!store.write(name, `{"version":${FORMAT_VERSION},"savedAt":${time},${contents}`)) return old;
  const surplus = old && earlier ? [old] : store.names(BEGINNING).slice(0, -MOST_CARDS);
  for (const outdated of surplus) store.write(outdated, undefined);
  return name;
}

function* storedCards(store: Store): Generator<() => Card[]> {
  for (const name of store.names(BEGINNING).toReversed()) {
    const stored = store.read(name);
    if (stored === undefined) continue;
    yield () => {
      const fields = JSON.parse(stored) as Fields;
      return [{ opening: revive(fields), savedAt: timeOf(fields.savedAt) }];
    };
  }
  const list = store.read(FORMAT_1_LIST);
  if (list === undefined) return;
  yield () => {
    const { version, drawings } = JSON.parse(list) as { version: unknown; drawings: Fields[] };
    return drawings.map((fields) => ({ opening: revive(fields, version) }));
  };
}

/** The newest first, each once, and no more than one past `wanted`. What cannot be read stays where it is. */
export function listCards(store: Store, wanted = Infinity): { cards: Card[]; unreadable: number } {
  const cards = new Map<string, Card>();
  let unreadable = 0;
  for (const decode of storedCards(store)) {
    if (cards.size > wanted) break;
    try {
      for (const card of decode()) {
        const { drawing, line, hidden = 'nothing' } = card.opening;
        const identity = JSON.stringify([drawing.text, drawing.fault && drawing.plan, line?.steps, hidden]);
        if (!cards.has(identity)) cards.set(identity, card);
      }
    } catch {
      unreadable++;
    }
  }
  return { cards: [...cards.values()], unreadable };
}
