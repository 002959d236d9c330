// Whether a reading of the grid can be trusted. A wrong board stated as sure is the worst outcome, so any doubt counts.
import type { ScoredLattice } from './lattice-search.js';
import { isSameLattice } from '../lattice.js';
import { FLOOR, type Layout } from './layouts.js';

/** In the units of `boardScore`, where a whole piece is worth 3. */
const SURE_SCORE = 24;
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

const isSame = (a: Layout, b: Layout) =>
  isSameLattice(a.measurements.lattice, b.measurements.lattice, 0.5) &&
  a.owners.every((owner, cell) => owner === b.owners[cell]);

export function isBeyondDoubt([best, ...others]: readonly ScoredLattice[]): boolean {
  const [layout] = best.layouts;
  const rival = others.find(({ layouts }) => !isSame(layouts[0], layout));
  const second = best.layouts.find((other) => !isSame(other, layout));
  return (
    best.score >= SURE_SCORE &&
    (!rival || best.score - rival.score >= LEAD_OVER_LATTICES) &&
    (!second || layout.score - second.score >= LEAD_OVER_LAYOUTS) &&
    isSupported(layout)
  );
}
