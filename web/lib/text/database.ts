// Tells the entries of a file with one puzzle on each line from the notes between them.
import { attempt, succeeded } from './attempt.js';
import { readings } from './read-plan.js';
import { tileGoals } from './shop/tile-goals.js';

// A lot's 36 cells with the red car in the third row, perhaps in a link or between a database's numbers.
const RUSH_HOUR = /^(?:["\d\s,;]*|\S*#)[a-z.#_-]{12}(?=.{0,4}(?:aa|xx|rr|pp))[a-z.#_-]{24}["\d\s,;/]*$/i;
const RUN_OF_CELLS = /(?:^|[^\w.#/-]|#)[\w.#-]{24,}/;
const RUN_OF_TILES =
  /^[\s"[(]*(?:\d+x\d+:)?(?:[\dx._]{7,}|(?:[\dx._*-]{1,3}[\s,;/]+){5,}[\dx._*-]{1,3})[\s,;"\])]*$/i;
const COMMENT = /^\s*(?:#+\s|\/\/|[;!])/;
const LONGEST_ENTRY = 400;

/** What a line is, if it is a whole puzzle by itself. */
export function entryOn(line: string): 'rush-hour' | 'tiles' | 'ordered-tiles' | undefined {
  if (line.length > LONGEST_ENTRY) return undefined;
  if (RUSH_HOUR.test(line)) return 'rush-hour';
  const plans = RUN_OF_TILES.test(line) && /\d/.test(line) ? attempt(() => readings(line)) : [];
  const [plan] = succeeded(plans) ? plans : [];
  if (plan?.kind !== 'shop' || plan.reading?.form !== 'Tile puzzle' || plan.grid.length < 3) return undefined;
  const numbers = plan.grid.flat().map((label) => Number(label) || 0);
  const isOrdered = tileGoals(plan.grid.length, plan.grid[0].length).some(
    (goal) => String(goal.numbers) === String(numbers),
  );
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
