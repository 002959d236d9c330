export const rows = (...lines: string[]) => lines.join('\n');

export { THIRTEEN } from '../../lib/shop/plans.js';
export const ELEVEN = rows('......', '.BBB.X', '.B.B.X', '....YY', '..AAAY');
export const SMALL = rows('BBCC', 'AA..', '....');
export const BARE = rows('......', '......', '......', 'AA....');

/** A well-shuffled 35-puzzle: it has a route, and no search will ever prove one shortest. */
export const ENDLESS = (() => {
  const side = 6;
  const cells = [...Array.from({ length: side * side - 1 }, (_, index) => String(index + 1)), '.'];
  let blank = cells.length - 1;
  for (let turn = 0, seed = 7; turn < 5000; turn++) {
    seed = (seed * 48271) % 2147483647;
    const shift = [-side, side, -1, 1][seed % 4];
    const next = blank + shift;
    const sameRow = Math.floor(next / side) === Math.floor(blank / side);
    if (next < 0 || next >= cells.length || (Math.abs(shift) === 1 && !sameRow)) continue;
    [cells[blank], cells[next]] = [cells[next], cells[blank]];
    blank = next;
  }
  return rows(
    ...Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(' ')),
  );
})();

/** A room whose route comes at once, and whose proof does not come. */
export { ENDLESS as ROOMY } from '../../lib/shop/plans.js';

export const KLOTSKI = rows(
  'count: moves',
  'BAAC',
  'BAAC',
  'DEEF',
  'DGHF',
  'I..J',
  'goal:',
  '....',
  '....',
  '....',
  '.AA.',
  '.AA.',
);
/** The partition stops B, and then B stops A: `B-L B-U A-RR`. */
export const ROBOTS = rows(
  'puzzle: robots',
  'A....',
  '....B',
  'goal:',
  '..A..',
  '.....',
  'partitions:',
  '.....',
  'R.R..',
);
/** Only from its start can A reach the partition that stops it on the goal. */
export const THIN_ICE = rows(
  'floor: ice',
  '....',
  'A...',
  '....',
  'goal:',
  '....',
  '.A..',
  '....',
  'partitions:',
  '....',
  '.R..',
  '....',
);
export const RIVER = rows('puzzle: delivery', 'SB...', 'WWWW.', '.EB..');
export const FOUR_KEYS = rows('9 9 12', '6 6 6', '6 3 6');
