// Tells the entries of a file with one puzzle on each line from the notes between them.
import { TILE_ORDERS, tileGoal } from '../games/tiles.js';
import { isRushHourRecord } from './grid/one-line.js';
import { readings } from './read-plan.js';
import { attempt, succeeded } from './source/attempt.js';

export type EntryKind = 'rush-hour' | 'tiles' | 'ordered-tiles';

const RUN_OF_CELLS = /(?:^|[^\w.#/-]|#)[\w.#-]{24,}/;
const RUN_OF_TILES =
  /^[\s"[(]*(?:\d+x\d+:)?(?:[\dx._]{7,}|(?:[\dx._*-]{1,3}[\s,;/]+){5,}[\dx._*-]{1,3})[\s,;"\])]*$/i;
const COMMENT = /^\s*(?:#+\s|\/\/|[;!])/;
const LONGEST_ENTRY = 400;

/** What a line is, if it is a whole puzzle by itself. */
export function entryOn(line: string): EntryKind | undefined {
  if (line.length > LONGEST_ENTRY) return undefined;
  if (isRushHourRecord(line)) return 'rush-hour';
  const plans = RUN_OF_TILES.test(line) ? attempt(() => readings(line)) : [];
  const [plan] = succeeded(plans) ? plans : [];
  if (plan?.kind !== 'shop' || plan.game !== 'tiles' || plan.grid.length < 3) return undefined;
  const isOrdered = TILE_ORDERS.some((order) => String(tileGoal(plan.grid, order)) === String(plan.grid));
  return isOrdered ? 'ordered-tiles' : 'tiles';
}

/** An entry with a slip counts, so that it is refused and never skipped. */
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
