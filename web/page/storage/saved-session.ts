// A session as its tab keeps it over a reload, with as much of its undo as is quick to write after every change.
import type { Session, Work } from '../session/session.js';
import { FORMAT_VERSION, placeOf } from './saved-work.js';

/** In each direction: some 200 undo steps of a contest's shop, or 6 of the largest map. */
const HISTORY_CHARACTERS = 120_000;

/** The cards that a history entry wrote, and may replace. */
export interface OwnCards {
  /** A duplicate of a tab gets its entries, and not their cards. */
  tab: string;
  /** By the work's id. */
  names: Record<number, string | undefined>;
}

const encodings = new WeakMap<Work, string>();

function encode(work: Work): string {
  const encoded = encodings.get(work) ?? JSON.stringify(placeOf(work));
  encodings.set(work, encoded);
  return encoded;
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

export function encodeSession(session: Session, cards: OwnCards): string {
  const { work, past, future, lastId, noSpoilers, tool, panel, check } = session;
  const small = JSON.stringify({
    version: FORMAT_VERSION,
    lastId,
    noSpoilers,
    tool,
    panel,
    moves: check.text,
    cards,
  });
  return `${small.slice(0, -1)},"work":${encode(work)},"past":${nearest(past.toReversed())},"future":${nearest(future)}}`;
}
