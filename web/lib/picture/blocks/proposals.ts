// A quick sweep over every size and place of cell, to find the lattices that deserve a close look. A true lattice has
// edges along its lines and few across them, and the opposite holds for the middles of its cells. Its constants were
// set on the block boards that docs/contributing/picture-reader.md lists.
import type { Edges, LineEdges } from './edges.js';
import { isSameLattice } from '../lattice.js';
import { clamp, ranked } from '../numbers.js';
import type { Lattice, Size } from '../types.js';

/** Places tried along each side of a cell. */
const STEPS = 8;
const SIZE_RATIO = 1.035;
const SMALLEST_CELL = 13;
/** Cells narrower than this share of the picture's shorter side are not looked for. */
const SMALLEST_SHARE = 1 / 26;
/** Games that stretch their board to the screen have large cells, so only those are tried in other shapes. */
const STRETCHES = [0.8, 0.9, 1.11, 1.25];
const STRETCHED_FROM = 1 / 7;
export const FEWEST_CELLS = 3;
export const MOST_CELLS = 20;

const SIZED_PROPOSALS = 18;
const UNSIZED_PROPOSALS = 12;

const CROSSING_WEIGHT = 2;
const FRAME_WEIGHT = 0.6;
/** Keeps a board from spreading over blank background. */
const CELL_COST = 0.06;
/** The edge of the picture counts as a frame of this strength. */
const CROP_STRENGTH = 0.5;
const NEXT_STEP_WEIGHT = 0.8;
const MOST_CROSSING = 0.3;
const CHANCE_FRAME = 0.6;
const SIZE_EXPONENT = 0.15;
/** The share at each end of a border that is left out, as corners are often rounded. */
const CORNER = { along: 0.1, crossed: 0.08 };
/** The largest board that is tried, as a share of the picture. */
const OVERHANG = 1.02;
/** In cells: lattices that are nearer than this to each other are one proposal. */
export const SAME_PROPOSAL = 0.3;

interface Proposal extends Lattice {
  score: number;
}

/** For borders that run one way, a value at every step across and along. */
interface BorderMaps {
  /** The strongest edge near the border. */
  edge: Float32Array;
  /** How much the line looks like a border. */
  border: Float32Array;
}

/** Step 0 lies one step outside the picture, for boards that were cropped closely. */
const placeOf = (step: number, cell: number) => ((step - 1) * cell) / STEPS;
const stepsIn = (length: number, cell: number) => Math.floor((length * STEPS) / cell) + 3;

function mapBorders(
  { along, crossed }: LineEdges,
  [cellAcross, cellAlong]: [number, number],
  [strideAcross, strideAlong]: [number, number],
): BorderMaps {
  const [across, lengthwise] = [stepsIn(along.count, cellAcross), stepsIn(along.length, cellAlong)];
  const [edge, border] = [new Float32Array(across * lengthwise), new Float32Array(across * lengthwise)];
  const [edges, crossings] = [along.totals, crossed.totals];
  const bounds = Int32Array.from({ length: across + 1 }, (_, step) =>
    clamp(Math.round(placeOf(step - 0.5, cellAcross)), 0, along.count),
  );
  const [strongest, clearest] = [new Float32Array(across + 1), new Float32Array(across + 1)];
  for (let position = 0; position + STEPS < lengthwise; position++) {
    const start = placeOf(position, cellAlong);
    const ofEdges = along.stretch(start + CORNER.along * cellAlong, start + (1 - CORNER.along) * cellAlong);
    const ofCrossings = crossed.stretch(
      start + CORNER.crossed * cellAlong,
      start + (1 - CORNER.crossed) * cellAlong,
    );
    const { near, far } = ofEdges;
    const { near: nearCrossing, far: farCrossing } = ofCrossings;
    for (let step = 0; step < across; step++) {
      const first = bounds[step];
      const end = bounds[step + 1];
      let most = 0;
      let least = Infinity;
      for (let offset = first; offset < end; offset++) {
        most = Math.max(most, edges[far + offset] - edges[near + offset]);
        least = Math.min(least, crossings[farCrossing + offset] - crossings[nearCrossing + offset]);
      }
      strongest[step] = first < end ? most * ofEdges.share : CROP_STRENGTH;
      clearest[step] = first < end ? least * ofCrossings.share : 0;
    }
    for (let step = 0; step < across; step++) {
      const beside = Math.max(step > 0 ? strongest[step - 1] : 0, strongest[step + 1]);
      const at = step * strideAcross + position * strideAlong;
      edge[at] = Math.max(strongest[step], NEXT_STEP_WEIGHT * beside);
      border[at] = edge[at] - CROSSING_WEIGHT * Math.min(clearest[step], MOST_CROSSING);
    }
  }
  return { edge, border };
}

/** Scores for all the cells of one size, and for the boards that can be made of them. */
class CellSizeScores {
  private readonly width: number;
  private readonly height: number;
  /** Prefix sums over every `STEPS`th place. Those of cells run both ways, and those of edges run along the edge. */
  private readonly cells: Float32Array;
  private readonly uprights: Float32Array;
  private readonly levels: Float32Array;

  constructor(
    edges: Edges,
    private readonly cellWidth: number,
    private readonly cellHeight: number,
  ) {
    const width = (this.width = stepsIn(edges.upright.along.count, cellWidth));
    const height = (this.height = stepsIn(edges.level.along.count, cellHeight));
    const upright = mapBorders(edges.upright, [cellWidth, cellHeight], [1, width]);
    const level = mapBorders(edges.level, [cellHeight, cellWidth], [width, 1]);
    const cells = (this.cells = new Float32Array(width * height));
    const uprights = (this.uprights = new Float32Array(width * height));
    const levels = (this.levels = new Float32Array(width * height));
    const down = STEPS * width;
    for (let y = 0; y < height; y++) {
      for (let x = 0, at = y * width; x < width; x++, at++) {
        if (y >= STEPS) uprights[at] = uprights[at - down] + upright.edge[at - down];
        if (x >= STEPS) levels[at] = levels[at - STEPS] + level.edge[at - STEPS];
        if (x < STEPS || y < STEPS) continue;
        const corner = at - down - STEPS;
        const sides =
          upright.border[corner] +
          upright.border[corner + STEPS] +
          level.border[corner] +
          level.border[corner + down];
        const middles = upright.border[corner + STEPS / 2] + level.border[corner + down / 2];
        cells[at] = sides / 2 - middles - CELL_COST + cells[at - STEPS] + cells[at - down] - cells[corner];
      }
    }
  }

  private score(x: number, y: number, rows: number, columns: number): number {
    const { cells, uprights, levels, width } = this;
    const first = y * width + x;
    const right = first + columns * STEPS;
    const below = first + rows * STEPS * width;
    const last = below + columns * STEPS;
    const frame =
      uprights[below] -
      uprights[first] +
      uprights[last] -
      uprights[right] +
      levels[right] -
      levels[first] +
      levels[last] -
      levels[below];
    const inside = cells[last] - cells[right] - cells[below] + cells[first];
    return inside + FRAME_WEIGHT * (frame - CHANCE_FRAME * (rows + columns));
  }

  private fits(x: number, y: number, rows: number, columns: number): boolean {
    return x >= 0 && y >= 0 && x + columns * STEPS < this.width && y + rows * STEPS < this.height;
  }

  private proposal(x: number, y: number, rows: number, columns: number): Proposal {
    const { cellWidth, cellHeight } = this;
    const [left, top] = [placeOf(x, cellWidth), placeOf(y, cellHeight)];
    return {
      box: [left, top, left + columns * cellWidth, top + rows * cellHeight],
      rows,
      columns,
      // Small cells find chance edges more easily.
      score: this.score(x, y, rows, columns) * (cellWidth * cellHeight) ** SIZE_EXPONENT,
    };
  }

  private bestPlace({ rows, columns }: Size): [number, number] | undefined {
    let [best, place]: [number, [number, number]?] = [0];
    for (let y = 0; this.fits(0, y, rows, columns); y++) {
      for (let x = 0; this.fits(x, y, rows, columns); x++) {
        const score = this.score(x, y, rows, columns);
        if (score > best) [best, place] = [score, [x, y]];
      }
    }
    return place;
  }

  bestOfSize(size: Size): Proposal[] {
    const place = this.bestPlace(size);
    return place ? [this.proposal(...place, size.rows, size.columns)] : [];
  }

  /** Starts from the best place for a small board, and moves one side at a time for as long as the score improves. */
  bestOfAnySize(seed: Size): Proposal[] {
    const place = this.bestPlace(seed);
    if (!place) return [];
    let best: Parameters<CellSizeScores['score']> = [...place, seed.rows, seed.columns];
    for (let before; before !== best;) {
      before = best;
      const [x, y, rows, columns] = best;
      for (const more of [-1, 1, 2, 3]) {
        const options: (typeof best)[] = [
          [x, y, rows + more, columns],
          [x, y, rows, columns + more],
          [x, y - more * STEPS, rows + more, columns],
          [x - more * STEPS, y, rows, columns + more],
        ];
        for (const option of options) {
          const sides = option.slice(2);
          if (Math.min(...sides) < FEWEST_CELLS || Math.max(...sides) > MOST_CELLS) continue;
          if (this.fits(...option) && this.score(...option) > this.score(...best)) best = option;
        }
      }
    }
    return [this.proposal(...best)];
  }
}

function* scoreCellSizes(edges: Edges, fewestCells: number): Generator<CellSizeScores> {
  const shorter = Math.min(edges.upright.along.count, edges.level.along.count);
  const smallest = Math.max(SMALLEST_CELL, shorter * SMALLEST_SHARE);
  for (
    let cell = (OVERHANG * shorter) / fewestCells, index = 0;
    cell >= smallest;
    cell /= SIZE_RATIO, index++
  ) {
    yield new CellSizeScores(edges, cell, cell);
    if (cell < shorter * STRETCHED_FROM || index % 2 === 1) continue;
    for (const stretch of STRETCHES) yield new CellSizeScores(edges, cell, cell * stretch);
  }
}

function bestDistinct(proposals: Proposal[], count: number): Lattice[] {
  const kept: Lattice[] = [];
  for (const { score, ...lattice } of ranked(proposals)) {
    if (kept.length < count && !kept.some((other) => isSameLattice(lattice, other, SAME_PROPOSAL)))
      kept.push(lattice);
  }
  return kept;
}

/** The likeliest few lattices of each of the sizes, and if asked, of any size. */
export function proposeLattices(edges: Edges, sizes: readonly Size[], anySize: boolean): Lattice[] {
  const sized = sizes.map((): Proposal[] => []);
  const unsized: Proposal[] = [];
  const fewest = Math.min(FEWEST_CELLS, ...sizes.flatMap(({ rows, columns }) => [rows, columns]));
  for (const sweep of scoreCellSizes(edges, fewest)) {
    sizes.forEach((size, index) => sized[index].push(...sweep.bestOfSize(size)));
    if (anySize) unsized.push(...sweep.bestOfAnySize({ rows: FEWEST_CELLS, columns: FEWEST_CELLS }));
  }
  return [
    ...sized.flatMap((proposals) => bestDistinct(proposals, Math.ceil(SIZED_PROPOSALS / sizes.length))),
    ...bestDistinct(unsized, UNSIZED_PROPOSALS),
  ];
}
