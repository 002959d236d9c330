// Whether a reading of the grid can be trusted. A wrong board stated as sure is the worst outcome, so any doubt counts.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import type { ScoredLattice } from './lattice-search.js';
import { isSameLattice } from '../lattice.js';
import { FLOOR, type Layout, ownerOf } from './layouts.js';
import { shapeOf } from './shapes.js';
import { distance } from '../colour.js';
import type { Contents } from './fixtures.js';

/** The contrast with the floor below which a piece is pale. Light grey (#f0f0f0) on white is within this. */
const PALE_PIECE = 16;
/** In cells: readings that are nearer than this to each other are of one board. */
const SAME_PLACE = 0.5;
/** In the units of `boardScore`, where a whole piece is worth 3. */
export const SURE_SCORE = 24;
const LEAD_OVER_LATTICES = 2.5;
const LEAD_OVER_LAYOUTS = 1;
/** The weakest evidence that is trusted. A game's rules can settle a faint border, but a shop has no such rules. */
const WEAKEST = { cell: 0.3, familyBorder: -0.35, shopBorder: 0.3 };

/** The cells whose own evidence, or that of a border with another covered cell, is too weak for the reading. */
function weakCells({ measurements, evidence, owners, family }: Layout): number[] {
  const cells = evidence.bare.flatMap((bare, cell) =>
    (owners[cell] === FLOOR ? bare : -bare) < WEAKEST.cell ? cell : [],
  );
  const weakestBorder = family === 'shop' ? WEAKEST.shopBorder : WEAKEST.familyBorder;
  const besideBorders = measurements.borders.flatMap(({ before, after }, index) => {
    const [first, second] = [ownerOf(owners, before), ownerOf(owners, after)];
    if (first === FLOOR || second === FLOOR) return [];
    const support = first === second ? -evidence.parted[index] : evidence.parted[index];
    return support < weakestBorder ? [before, after] : [];
  });
  return [...cells, ...besideBorders];
}

/** An empty outer row may really be the frame or the background. It is trusted only on Rush Hour's square board. */
function hasEmptySide({ measurements: { lattice }, owners, family }: Layout): boolean {
  const { rows, columns } = shapeOf(
    [...owners.keys()].filter((cell) => owners[cell] !== FLOOR),
    lattice.columns,
  );
  return family !== 'rush-hour' && family !== 'walled' && (rows < lattice.rows || columns < lattice.columns);
}

const haveSameLattice = (a: Layout, b: Layout) =>
  isSameLattice(a.measurements.lattice, b.measurements.lattice, SAME_PLACE);

const isSame = (a: Layout, b: Layout) =>
  haveSameLattice(a, b) && a.owners.every((owner, cell) => owner === b.owners[cell]);

/** The cells that two readings of one lattice give to different pieces. */
function disputedCells(a: Layout, b: Layout): number[] {
  const pieceAt = ({ pieces, owners }: Layout, cell: number) => String(pieces[owners[cell]]);
  return [...a.owners.keys()].filter((cell) => pieceAt(a, cell) !== pieceAt(b, cell));
}

/** The cells of pieces that are easily taken for floor. In a line drawing, colour decides nothing. */
export function paleCells({ pieces, floorColour }: Contents): number[] {
  const pale = pieces.filter(({ colour }) => distance(colour, floorColour) < PALE_PIECE);
  return 2 * pale.length < pieces.length ? pale.flatMap(({ cells }) => cells) : [];
}

/** Whether the best reading can be trusted, and which of its cells are doubtful. It may be unsure with no such cell. */
export function judgeGrid([best, ...others]: readonly ScoredLattice[]): {
  isClear: boolean;
  unclear: number[];
} {
  const [layout] = best.layouts;
  const rivals = [
    others.find(
      ({ layouts, score }) => best.score - score < LEAD_OVER_LATTICES && !isSame(layouts[0], layout),
    )?.layouts[0],
    best.layouts.find((other) => layout.score - other.score < LEAD_OVER_LAYOUTS && !isSame(other, layout)),
  ].filter((rival) => rival !== undefined);
  const unclear = [
    ...weakCells(layout),
    ...rivals.flatMap((rival) => (haveSameLattice(layout, rival) ? disputedCells(layout, rival) : [])),
  ];
  const isClear = best.score >= SURE_SCORE && rivals.length + unclear.length === 0 && !hasEmptySide(layout);
  return { isClear, unclear };
}
