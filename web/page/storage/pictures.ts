import { DELETED, type Records } from './records.js';
import { PICTURE } from './save.js';
import { freshName } from './web-storage.js';

/** Every record is read at each start, and a picture takes as much room as a hundred plans. */
export const MOST_PICTURES = 20;

/** Stores an image, given as a data URL, and returns its key. The oldest images make room for it. */
export function savePicture(records: Records, url: string, time: number): string {
  const key = freshName(PICTURE, time);
  const stored = [...records.values.keys()].filter((other) => other.startsWith(PICTURE)).sort();
  const dropped = stored.slice(0, 1 - MOST_PICTURES).map((old) => [old, DELETED] as const);
  void records.change([...dropped, [key, url]]);
  return key;
}
