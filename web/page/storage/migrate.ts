// Moves what formats 1 and 2 kept in local storage into the list.
import { parse } from 'valibot';
import type { PuzzleList, SavedDocument } from './puzzle-list.js';
import { deserializeDocument } from './deserialize.js';
import type { Fields } from './save.js';
import { MetadataSchema } from './schema.js';
import { earlierNames, NO_SPOILERS, type WebStorage } from './web-storage.js';

/** The keys of what a new tab used to open on. These have no date, and must come first in the list. */
const LAST_SHOWN = ['latest', 'drawing'];

function documentsIn(name: string, stored: Fields, now: number): SavedDocument[] {
  const { version } = stored;
  const all = name === 'earlier-drawings' ? (stored.drawings as Fields[]) : [stored];
  return all.map((fields) => ({
    ...parse(MetadataSchema, fields),
    ...(LAST_SHOWN.includes(name) && { savedAt: now + LAST_SHOWN.indexOf(name) }),
    init: deserializeDocument({ ...fields, version }, () => undefined),
  }));
}

/** A value is removed only once the list is safely stored. One that cannot be read stays where it is. */
export async function migrate(local: WebStorage, list: PuzzleList, now: number): Promise<void> {
  const docs: SavedDocument[] = [];
  const moved = earlierNames(local).filter((name) => {
    try {
      const stored = JSON.parse(local.read(name) ?? '') as Fields;
      docs.push(...documentsIn(name, stored, now));
      if (stored.routeHidden === true) local.write(NO_SPOILERS, 'true');
      return true;
    } catch {
      return false;
    }
  });
  if (moved.length === 0) return;
  // Named puzzles are added first, so that their nameless `card:` records are recognised as copies.
  list.add(docs.toSorted((a, b) => Number(a.name === undefined) - Number(b.name === undefined)));
  if (await list.records.change([])) for (const name of moved) local.write(name, undefined);
}
