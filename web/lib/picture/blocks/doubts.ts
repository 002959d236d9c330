// Whether a reading of the grid can be trusted. A wrong board stated as sure is the worst outcome, so any doubt counts.
// Its constants were set on the block boards that docs/pictures.md lists.
import type { ScoredLattice } from './lattice-search.js';
import { isSameLattice } from '../lattice.js';
import { FLOOR, type Layout } from './layouts.js';
import { extentOf } from './shapes.js';
import { distance } from '../colour.js';
import type { Contents } from './fixtures.js';

/** In contrast. Light grey (#f0f0f0) on white is within this. */
const PALE_PIECE = 16;
/** In cells: readings that are nearer than this to each other are of one board. */
const SAME_PLACE = 0.5;
/** In the units of `boardScore`, where a whole piece is worth 3. */
export const SURE_SCORE = 24;
const LEAD_OVER_LATTICES = 2.5;
const LEAD_OVER_LAYOUTS = 1;
/** A family's rules can settle a faint border, but a shop has only its evidence. */
const WEAKEST = { cell: 0.3, familyBorder: -0.35, shopBorder: 0.3 };

/** Whether every cell, and every border between two covered cells, gives the reading enough support. */
function isSupported({ measurements, evidence, owners, family }: Layout): boolean {
  const cells = evidence.bare.map((bare, cell) => (owners[cell] === FLOOR ? bare : -bare));
  const borders = measurements.borders.map(({ before, after }, index) => {
    const [first, second] = [owners[before] ?? FLOOR, owners[after] ?? FLOOR];
    if (first === FLOOR || second === FLOOR) return 1;
    return first === second ? -evidence.parted[index] : evidence.parted[index];
  });
  return (
    Math.min(...cells) >= WEAKEST.cell &&
    Math.min(...borders) >= (family === 'shop' ? WEAKEST.shopBorder : WEAKEST.familyBorder)
  );
}

/** An empty outer row may be the frame or the page. Only Rush Hour's square board vouches for it. */
function hasEmptySide({ measurements: { lattice }, owners, family }: Layout): boolean {
  const { rows, columns } = extentOf(
    [...owners.keys()].filter((cell) => owners[cell] !== FLOOR),
    lattice.columns,
  );
  return family !== 'rush-hour' && family !== 'walled' && (rows < lattice.rows || columns < lattice.columns);
}

const isSame = (a: Layout, b: Layout) =>
  isSameLattice(a.measurements.lattice, b.measurements.lattice, SAME_PLACE) &&
  a.owners.every((owner, cell) => owner === b.owners[cell]);

/** Such a piece and the floor are easily taken for each other. In a line drawing, colour decides nothing. */
export function hasPalePiece({ pieces, floorColour }: Contents): boolean {
  const pale = pieces.filter(({ colour }) => distance(colour, floorColour) < PALE_PIECE);
  return pale.length > 0 && 2 * pale.length < pieces.length;
}

export function isBeyondDoubt([best, ...others]: readonly ScoredLattice[]): boolean {
  const [layout] = best.layouts;
  const rival = others.find(({ layouts }) => !isSame(layouts[0], layout));
  const second = best.layouts.find((other) => !isSame(other, layout));
  return (
    best.score >= SURE_SCORE &&
    (!rival || best.score - rival.score >= LEAD_OVER_LATTICES) &&
    (!second || layout.score - second.score >= LEAD_OVER_LAYOUTS) &&
    isSupported(layout) &&
    !hasEmptySide(layout)
  );
}
