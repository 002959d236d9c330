// A session as its tab stores it for a reload. It includes only as much undo history as is quick to write after every
// change.
import { cacheByOwner } from '../session/cached.js';
import type { Session, PuzzleDocument } from '../session/session.js';
import { serializeDocument } from './save.js';

/**
 * The limit for undo, and again for redo. It holds about 200 steps of a TopCoder shop, or 6 of the largest delivery.
 */
const HISTORY_CHARACTERS = 120_000;

/** By a document's id, the key of its last record in the list. */
export type RecordKeys = Record<string, string>;

const encodedOnce = cacheByOwner<string>();

function encode(doc: PuzzleDocument): string {
  return encodedOnce(doc, undefined, () =>
    JSON.stringify({ ...serializeDocument(doc), id: doc.id, listed: doc.listed }),
  );
}

/** The first is kept whatever its size. */
function nearest(docs: readonly PuzzleDocument[]): string {
  const kept: string[] = [];
  let room = HISTORY_CHARACTERS;
  for (const doc of docs) {
    room -= encode(doc).length;
    if (room < 0 && kept.length > 0) break;
    kept.push(encode(doc));
  }
  return `[${kept.join(',')}]`;
}

export function serializeSession(session: Session, keys: RecordKeys): string {
  const { doc, past, future, lastId, tool, panel, check } = session;
  const small = JSON.stringify({ lastId, tool, panel, moves: check.text, keys });
  return `${small.slice(0, -1)},"work":${encode(doc)},"past":${nearest(past.toReversed())},"future":${nearest(future)}}`;
}
