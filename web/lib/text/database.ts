// Recognises the lines of a database, which is a file with one puzzle on each line and perhaps notes between them.
import { isInOrder } from '../games/tiles.js';
import { isRushHourRecord } from './grid/one-line.js';
import { readings } from './read-plan.js';
import { emptyIfRefused } from './source/attempt.js';

export type EntryKind = 'rush-hour' | 'tiles' | 'ordered-tiles';

const RUN_OF_CELLS = /(?:^|[^\w.#/-]|#)[\w.#-]{24,}/;
const RUN_OF_TILES =
  /^[\s"[(]*(?:\d+x\d+:)?(?:[\dx._]{7,}|(?:[\dx._*-]{1,3}[\s,;/]+){5,}[\dx._*-]{1,3})[\s,;"\])]*$/i;
const COMMENT = /^\s*(?:#+\s|\/\/|[;!])/;
const LONGEST_ENTRY = 400;

/** Returns the kind of puzzle on the line, if it holds a whole one. */
export function entryOn(line: string): EntryKind | undefined {
  if (line.length > LONGEST_ENTRY) return undefined;
  if (isRushHourRecord(line)) return 'rush-hour';
  // A large shop has many rows of bare floor, and reading each as a plan would be slow.
  const [plan] = /[1-9]/.test(line) && RUN_OF_TILES.test(line) ? emptyIfRefused(() => readings(line)) : [];
  if (plan?.kind !== 'shop' || plan.game !== 'tiles' || plan.grid.length < 3) return undefined;
  return isInOrder(plan.grid) ? 'ordered-tiles' : 'tiles';
}

/** This is also true of an entry with a typo, so that it is refused and never skipped. */
export function mayBeEntry(line: string): boolean {
  if (line.length > LONGEST_ENTRY) return !COMMENT.test(line.slice(0, LONGEST_ENTRY));
  if (COMMENT.test(line) || !/[\p{L}\d]/u.test(line)) return false;
  const isLikeRushHour =
    RUN_OF_CELLS.test(line) ||
    (/^\S{24,}$/.test(line.replace(/[\s\d]/g, '')) && /([A-Z])\1.*([A-Z])\2/.test(line));
  const isLikeTiles =
    !/\p{L}{2}/u.test(line) && (line.match(/\d/g) ?? []).length > 6 && !/^\s*\d{4}-\d\d-\d\d/.test(line);
  return isLikeRushHour || isLikeTiles;
}
