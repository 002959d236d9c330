import type { Opening } from '../session/actions/opening.js';
import { CARD } from './cards.js';
import { identityOf } from './identity.js';
import { revive, timeOf } from './revive.js';
import type { Fields } from './saved-work.js';
import type { Store } from './store.js';

const FORMAT_1_LIST = 'earlier-drawings';

export interface Card {
  opening: Opening;
  /** Format 1 kept no date. */
  savedAt?: number;
}

function* storedCards(store: Store): Generator<() => Card[]> {
  for (const name of store.names(CARD).toReversed()) {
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
        const identity = identityOf(card.opening);
        if (!cards.has(identity)) cards.set(identity, card);
      }
    } catch {
      unreadable++;
    }
  }
  return { cards: [...cards.values()], unreadable };
}
