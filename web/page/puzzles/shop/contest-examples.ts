import { FIRST_EXAMPLE } from '../../session/first-example.js';
import type { GalleryEntry } from '../../session/puzzle.js';

const example = (index: number, rows: string, cost: number): GalleryEntry => ({
  name: `Example ${index}`,
  text: rows.replaceAll(' ', '\n'),
  cost,
});

/** The examples of TopCoder's FurnitureRobbery (SRM 353). */
export const CONTEST_EXAMPLES = [
  example(0, FIRST_EXAMPLE, 13),
  example(1, '...... .BBB.X .B.B.X ....YY ..AAAY', 11),
  example(2, '...C.C BBBCCC B.B... .XX..Y ..AAAY', 13),
  example(3, '...... ZBBBXY ZBBBXY EAAACC E.DDCC', 20),
  example(4, '...... BBB... BCBC.. .CCC.Y ..AAAY', 16),
  example(5, '.C BC BC B. AA', -1),
];
