import { EMPTY_BOARDS, type GalleryEntry, type GallerySection } from '../../session/puzzle.js';

/** In `rows`, a comma ends a row. */
function entry(name: string, cost: number, credit: string, rows: string): GalleryEntry {
  const lines = [`title: ${name}`, 'puzzle: clocks', 'dials: hours', ...rows.split(', ')];
  return { name, cost, credit, text: lines.join('\n') };
}

export const SECTIONS: GallerySection[] = [
  {
    name: EMPTY_BOARDS,
    starts: [
      { name: 'Nine clocks', plan: { kind: 'clocks', dials: 'hours', quarters: Array<number>(9).fill(0) } },
    ],
  },
  {
    name: 'The Clocks, from IOI 1994',
    entries: [
      entry('Four keys', 4, 'The contest’s example', '9 9 12, 6 6 6, 6 3 6'),
      entry('Tea time', 23, 'All agree, and all are wrong', '3 3 3, 3 3 3, 3 3 3'),
      entry('One slow clock', 22, 'So near, and yet so far', '9 12 12, 12 12 12, 12 12 12'),
      entry('Every key thrice', 27, 'The hardest position', '9 12 9, 12 3 12, 9 12 9'),
    ],
  },
];
