import type { Plan } from '../../lib/index.js';
import { puzzles } from '../app/store.js';
import type { Puzzle } from '../session/puzzle.js';
import { shop } from './shop/index.js';

type Kind = Plan['kind'];

/** Every puzzle that the page can show, in the gallery's order. All but the shop load on demand. */
const LOADERS: Record<Kind, () => Promise<Puzzle>> = {
  shop: () => Promise.resolve(shop),
  delivery: async () => (await import('./delivery/index.js')).loadDelivery(),
  clocks: async () => (await import('./clocks/index.js')).loadClocks(),
};

/** Always the same object for a kind, so that its views keep their state. A failed load is tried again. */
export async function loadPuzzle(kind: Kind): Promise<Puzzle> {
  const loaded = puzzles.peek()[kind] ?? (await LOADERS[kind]());
  if (!puzzles.peek()[kind]) puzzles.value = { ...puzzles.peek(), [kind]: loaded };
  return puzzles.peek()[kind] ?? loaded;
}

export function loadAllPuzzles(): Promise<Puzzle[]> {
  return Promise.all((Object.keys(LOADERS) as Kind[]).map(loadPuzzle));
}
