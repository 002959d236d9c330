// The usual ways to write each digit, as the path of a pen. The paths are SVG, in a box 60 wide and 100 high.
import { range } from '../numbers.js';

export type Point = [x: number, y: number];

const ROUND_SIX = 'M54 12 Q47 0 32 0 Q0 0 0 55 Q0 100 31 100 Q60 100 60 68 Q60 38 32 38 Q8 38 0 62';
const OPEN_SIX = 'M48 0 Q0 4 0 62 Q0 100 30 100 Q60 100 60 68 Q60 37 32 37 Q10 37 1 55';
const STRAIGHT_SIX = 'M38 0 L6 52 Q0 60 0 70 Q2 100 30 100 Q58 100 60 70 Q58 40 30 40 Q14 40 6 52';
const SQUARE_SIX =
  'M52 0 L10 0 Q0 0 0 10 L0 90 Q0 100 10 100 L50 100 Q60 100 60 90 L60 54 Q60 44 50 44 L0 44';
const SIXES = [ROUND_SIX, OPEN_SIX, STRAIGHT_SIX, SQUARE_SIX];

const PATHS = [
  [
    'M30 0 Q0 0 0 50 Q0 100 30 100 Q60 100 60 50 Q60 0 30 0',
    'M30 0 Q0 0 0 50 Q0 100 30 100 Q60 100 60 50 Q60 0 30 0 M52 22 L8 78',
    'M14 0 Q0 0 0 14 L0 86 Q0 100 14 100 L46 100 Q60 100 60 86 L60 14 Q60 0 46 0 L14 0',
  ],
  [
    'M30 0 L30 100',
    'M4 22 L34 0 L34 100',
    'M10 2 L32 0 L32 100',
    'M4 18 L32 0 L32 100 M2 100 L60 100',
    'M12 8 L30 0 L30 100 M10 100 L50 100',
    'M8 0 L52 0 M30 0 L30 100 M8 100 L52 100',
  ],
  [
    'M2 26 Q4 0 30 0 Q58 0 58 27 Q58 42 36 60 L0 100 L60 100',
    'M3 10 Q14 0 28 0 Q55 0 55 26 Q55 42 36 62 L0 100 L60 100',
    'M2 28 Q2 0 30 0 Q60 0 60 27 Q60 46 32 58 Q2 72 0 100 L60 100',
    'M4 22 Q10 0 30 0 Q53 0 53 27 Q53 52 0 100 L56 100 L61 82',
    'M2 0 L50 0 Q60 0 60 10 L60 40 Q60 50 50 50 L10 50 Q0 50 0 60 L0 100 L60 100',
  ],
  [
    'M2 22 Q6 0 30 0 Q56 0 56 24 Q56 47 24 47 Q60 47 60 73 Q60 100 30 100 Q3 100 0 76',
    'M4 8 Q15 0 28 0 Q56 0 56 23 Q56 47 18 47 Q60 47 60 73 Q60 100 26 100 Q12 100 0 93',
    'M4 0 L56 0 L24 40 Q60 38 60 70 Q60 100 28 100 Q8 100 0 86',
    'M6 16 Q14 0 31 0 Q52 0 52 20 Q52 38 22 48 Q60 42 60 70 Q58 100 20 100 Q8 100 0 92',
    'M0 0 L50 0 Q60 0 60 10 L60 90 Q60 100 50 100 L0 100 M16 48 L60 48',
  ],
  [
    'M48 100 L48 0 L-4 72 L66 72',
    'M46 100 L46 0 L40 0 L-4 64 L-4 74 L64 74',
    'M28 0 L-2 74 L64 74 M48 42 L48 100',
    'M4 0 L0 62 L62 62 M50 0 L50 100',
  ],
  [
    'M55 0 L10 0 L4 48 Q16 36 31 36 Q60 36 60 68 Q60 100 29 100 Q4 100 0 78',
    'M54 0 L8 0 L6 42 Q16 38 28 38 Q60 38 60 69 Q60 100 26 100 Q12 100 0 93',
    'M58 0 L20 0 L6 36 Q58 36 58 68 Q56 100 20 100 Q8 100 0 93',
    'M58 0 L0 0 L0 44 L50 44 Q60 44 60 54 L60 90 Q60 100 50 100 L0 100',
  ],
  SIXES,
  ['M0 0 L60 0 L16 100', 'M0 0 L60 0 Q26 44 21 100', 'M0 20 L3 0 L60 0 L24 100'],
  [
    'M30 46 Q4 46 4 23 Q4 0 30 0 Q56 0 56 23 Q56 46 30 46 Q0 46 0 73 Q0 100 30 100 Q60 100 60 73 Q60 46 30 46',
    'M30 47 Q4 36 4 21 Q6 0 30 0 Q54 0 56 21 Q56 36 30 47 Q0 58 0 76 Q2 100 30 100 Q58 100 60 76 Q60 58 30 47',
    'M10 0 Q0 0 0 10 L0 90 Q0 100 10 100 L50 100 Q60 100 60 90 L60 10 Q60 0 50 0 L10 0 M0 48 L60 48',
  ],
];

/** Close enough that the thinnest pen leaves an even line on the longest stroke. */
const POINTS_PER_SEGMENT = 24;

function pointsOn(path: string): Point[] {
  let from = [0, 0];
  return path.split(/ (?=[MLQ])/).flatMap((command) => {
    const numbers = command.slice(1).split(' ').map(Number);
    const [start, control, end] = [from, numbers.slice(0, 2), numbers.slice(-2)];
    from = end;
    if (command.startsWith('M')) return [];
    return range(POINTS_PER_SEGMENT + 1).map((step): Point => {
      const share = step / POINTS_PER_SEGMENT;
      const mix = (a: number, b: number) => a + share * (b - a);
      const along = (axis: number) =>
        command.startsWith('L')
          ? mix(start[axis], end[axis])
          : mix(mix(start[axis], control[axis]), mix(control[axis], end[axis]));
      return [along(0), along(1)];
    });
  });
}

/** For each digit, the points on each of its paths. A nine is a six upside down. */
export function digitStrokes(): Point[][][] {
  const nines = SIXES.map((path) => pointsOn(path).map(([x, y]): Point => [60 - x, 100 - y]));
  return [...PATHS.map((paths) => paths.map(pointsOn)), nines];
}
