// Chooses among lattices by how much of a board each one's best reading finds.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { align } from './align.js';
import { boardScore } from './board-score.js';
import type { Edges } from './edges.js';
import { cellSize, grown, isSameLattice, stretched } from '../lattice.js';
import { findLayouts, type Layout } from './layouts.js';
import { range, ranked } from '../numbers.js';
import { FEWEST_CELLS, MOST_CELLS, proposeLattices, SAME_PROPOSAL } from './proposals.js';
import type { Raster } from '../raster.js';
import { measure } from './measure.js';
import type { Box, Lattice, PictureHints, Size } from '../types.js';

const USUAL_SIZES: readonly Size[] = [
  { rows: 6, columns: 6 },
  { rows: 5, columns: 4 },
  { rows: 4, columns: 5 },
];
const SIDES = range(4);
/**
 * Hill climbing starts from this many of the best lattices, unless they trail the best by more than `WORTH_CLIMBING`.
 */
const CLIMBS = 4;
const WORTH_CLIMBING = 18;
/** The limit is on work and not on time, so that a picture reads the same on every machine. */
const MOST_CELLS_READ = 5000;
/** In cells: how far a side is nudged, and how far a board may overhang the picture. */
const NUDGE = 0.08;
const WORTH_NUDGING = 0.8;
const OVERHANG = 0.3;
/**
 * How far from square the cells of a given box may be, as a logarithm. Games stretch only small boards to fit a screen.
 */
const STRETCH = { fewCells: 42, ofFew: 0.26, ofMany: 0.06 };
const PROMINENCE = { weight: 3, usualCells: 6 };

export interface ScoredLattice {
  lattice: Lattice;
  /** Its readings, best first. */
  layouts: Layout[];
  score: number;
}

/** The counts of cells that can lie along a side. */
const counts = (known: number | undefined): number[] =>
  known === undefined ? range(MOST_CELLS + 1).slice(FEWEST_CELLS) : [known];

/** The ways to divide a box into cells that are about square. */
function divisionsOf(box: Box, hints: PictureHints): Lattice[] {
  const lattices = counts(hints.rows).flatMap((rows) =>
    counts(hints.columns).map((columns) => ({ box, rows, columns })),
  );
  const stretch = (lattice: Lattice) => {
    const [width, height] = cellSize(lattice);
    return Math.abs(Math.log(width / height));
  };
  const least = Math.min(...lattices.map(stretch));
  return lattices
    .filter(
      (lattice) =>
        stretch(lattice) <=
        least + (lattice.rows * lattice.columns <= STRETCH.fewCells ? STRETCH.ofFew : STRETCH.ofMany),
    )
    .sort((a, b) => a.rows * a.columns - b.rows * b.columns);
}

const distinct = (lattices: readonly ScoredLattice[]): ScoredLattice[] =>
  lattices.filter(
    ({ lattice }, index) =>
      !lattices.slice(0, index).some((other) => isSameLattice(other.lattice, lattice, SAME_PROPOSAL)),
  );

/**
 * A wall is recognised only when it is whole. So these add a ring of cells, and room for the sofa beyond each side in
 * turn.
 */
const withWalls = (lattice: Lattice): Lattice[] =>
  SIDES.map((open) => SIDES.reduce((walled, side) => grown(walled, side, side === open ? 3 : 1), lattice));

class LatticeSearch {
  readonly tried: ScoredLattice[] = [];
  private cellsRead = 0;
  /** The lattices at which climbs have ended. */
  private readonly summits: ScoredLattice[] = [];

  constructor(
    private readonly raster: Raster,
    private readonly edges: Edges,
    private readonly hints: PictureHints,
  ) {}

  /** Reads those of the lattices that are possible, and gives the ones that have pieces, best first. */
  read(lattices: readonly Lattice[]): ScoredLattice[] {
    return ranked([...new Set(lattices.flatMap((lattice) => this.scoreLattice(lattice) ?? []))]);
  }

  private scoreLattice(lattice: Lattice): ScoredLattice | undefined {
    const known = this.tried.find((other) => isSameLattice(other.lattice, lattice, NUDGE / 3));
    if (known) return known;
    this.cellsRead += lattice.rows * lattice.columns;
    const layouts = findLayouts(measure(this.raster, lattice), this.hints.game);
    if (layouts.length === 0) return undefined;
    // Prefer the larger of two boards, since the smaller may be a thumbnail beside the game.
    const [width, height] = cellSize(lattice);
    const prominence =
      PROMINENCE.weight *
      Math.log(
        (PROMINENCE.usualCells * Math.sqrt(width * height)) / Math.min(this.raster.width, this.raster.height),
      );
    const scored = { lattice, layouts, score: boardScore(layouts[0]) + prominence };
    this.tried.push(scored);
    return scored;
  }

  private allows(lattice: Lattice): boolean {
    const { rows, columns, box } = lattice;
    const [width, height] = cellSize(lattice);
    return (
      counts(this.hints.rows).includes(rows) &&
      counts(this.hints.columns).includes(columns) &&
      Math.max(-box[0], box[2] - this.raster.width) < OVERHANG * width &&
      Math.max(-box[1], box[3] - this.raster.height) < OVERHANG * height
    );
  }

  /** Adds, drops and shifts rows and columns for as long as the score improves. */
  climb(start: ScoredLattice): ScoredLattice {
    let best = start;
    for (let before; before !== best && this.cellsRead < MOST_CELLS_READ;) {
      before = best;
      const { lattice, score } = best;
      const isBelow = (summit: ScoredLattice) =>
        summit.score >= score && isSameLattice(summit.lattice, lattice, SAME_PROPOSAL);
      if (this.summits.some(isBelow)) break;
      const options = SIDES.flatMap((side) => [
        ...[-1, 1, 2].map((cells) => grown(lattice, side, cells)),
        grown(grown(lattice, side, 1), (side + 2) % 4, -1),
      ]);
      if (best.layouts[0].family === 'klotski')
        options.push(...withWalls(lattice).map((walled) => align(this.edges, walled)));
      best = ranked([best, ...this.read(options.filter((option) => this.allows(option)))])[0];
    }
    this.summits.push(best);
    return best;
  }

  nudge(start: ScoredLattice): ScoredLattice {
    let best = start;
    for (const side of SIDES) {
      const [nudged] = ranked([
        best,
        ...this.read([-NUDGE, NUDGE].map((cells) => stretched(best.lattice, side, cells))),
      ]);
      // A small gain is noise, and would only make the box less exact.
      if (
        Math.min(nudged.score - best.score, nudged.layouts[0].score - best.layouts[0].score) > WORTH_NUDGING
      )
        best = nudged;
    }
    return best;
  }
}

/** Every lattice that was tried and has pieces, best first. The hints' box is in the raster's pixels. */
export function searchLattices(raster: Raster, edges: Edges, hints: PictureHints): ScoredLattice[] {
  const { box, rows, columns } = hints;
  const search = new LatticeSearch(raster, edges, hints);
  const reread = ({ lattice }: ScoredLattice) => search.read([align(edges, lattice)]);
  if (box) {
    // A box that was placed by hand is a little off.
    search.read(divisionsOf(box, hints)).slice(0, CLIMBS).forEach(reread);
  } else {
    const sizes =
      rows === undefined && columns === undefined
        ? undefined
        : counts(rows).flatMap((rows) => counts(columns).map((columns) => ({ rows, columns })));
    const proposals = proposeLattices(edges, sizes ?? USUAL_SIZES, !sizes);
    const aligned = proposals.map((lattice) => align(edges, lattice));
    const leaders = search.read(aligned).slice(0, CLIMBS);
    // Pieces that are drawn off centre mislead the alignment.
    const unaligned = proposals.filter(
      (lattice, index) => index === 0 || leaders.some((leader) => leader.lattice === aligned[index]),
    );
    const starts = distinct(ranked([...leaders, ...search.read(unaligned)]));
    for (const start of starts.slice(0, CLIMBS)) {
      if (start.score > starts[0].score - WORTH_CLIMBING) reread(search.climb(start));
    }
  }
  if (search.tried.length === 0) return [];
  const best = search.nudge(ranked(search.tried)[0]);
  return [best, ...ranked(search.tried).filter((other) => other !== best)];
}
