// A session as its tab keeps it over a reload, with as much of its undo as is quick to write after every change.
import { cacheByOwner } from '../session/cached.js';
import type { Session, Work } from '../session/session.js';
import { fieldsOf } from './save.js';

/** In each direction: some 200 undo steps of a contest's shop, or 6 of the largest map. */
const HISTORY_CHARACTERS = 120_000;

/** By a work's id, the key of its last record in the list. */
export type RecordKeys = Record<string, string>;

const encodedOnce = cacheByOwner<string>();

function encode(work: Work): string {
  return encodedOnce(work, undefined, () =>
    JSON.stringify({ ...fieldsOf(work), id: work.id, listed: work.listed }),
  );
}

/** The first is kept whatever its size. */
function nearest(works: readonly Work[]): string {
  const kept: string[] = [];
  let room = HISTORY_CHARACTERS;
  for (const work of works) {
    room -= encode(work).length;
    if (room < 0 && kept.length > 0) break;
    kept.push(encode(work));
  }
  return `[${kept.join(',')}]`;
}

export function encodeSession(session: Session, keys: RecordKeys): string {
  const { work, past, future, lastId, tool, panel, check } = session;
  const small = JSON.stringify({ lastId, tool, panel, moves: check.text, keys });
  return `${small.slice(0, -1)},"work":${encode(work)},"past":${nearest(past.toReversed())},"future":${nearest(future)}}`;
}
