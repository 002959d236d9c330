// Measures what a lattice's cells and borders show, before anything is taken for floor or for a piece.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { scanBand, scanForEdge, type Band, type BandPlace, type Lane } from './bands.js';
import { contrast, distance, medianColour, type Colour } from '../colour.js';
import { cellSize } from '../lattice.js';
import { clamp, median, quantile, ramp, range } from '../numbers.js';
import type { Raster } from '../raster.js';
import type { Lattice } from '../types.js';

/**
 * In cells: how far from a border its edges may lie, how far outside the board its frame may lie, and the width of a
 * cell's middle.
 */
const BAND = 0.19;
const FRAME_BAND = 0.28;
const MIDDLE = 0.34;
/** A cell's colours are sampled in a square of patches, clear of its borders. */
const PATCHES = 5;
const PATCH_MARGIN = 0.17;
/** In contrast: a fainter edge is noise, and a lane that varies less is clear. */
const FAINTEST_CUT = 3.5;
const CLEAR_LANE = 12;
/**
 * A cut must be `overGrain` times as strong as the grain within cells, and have the share `ofStrong` of a strong edge's
 * contrast.
 */
const CUT = { overGrain: 1.8, ofStrong: 0.16, strongRank: 0.7 };
/** The roughness at which a cell begins to have a drawing on it, and at which it surely has. */
const DETAILED = [3, 10] as const;
const ROUGHEST_SHARE = 0.85;
/**
 * An edge with no clear lane is a marking. Its obstruction is measured in multiples of the usual one, after subtracting
 * the edge's own blur.
 */
const MARKING = { doubt: 1.5, overUsual: 1.5, fullAt: 3, edgeShare: 0.15 };

export const OUTSIDE = -1;

interface BorderPlace {
  /** The cells before and after it, in reading order. Beyond the board is `OUTSIDE`. */
  before: number;
  after: number;
  /** Whether it lies at the picture's edge, where nothing can be seen beyond it. */
  isCropped: boolean;
  /** In cells from the border: where its lanes begin and end. */
  span: [number, number];
}

export interface Border extends BorderPlace {
  /** From -2 to 1: how clearly a straight edge runs its whole length. */
  cut: number;
  /** The same, before any deduction for the chance that the edge is a marking on a piece. */
  rawCut: number;
  /** The lines along the border. If there is a gap, one of them runs in it. */
  lanes: Lane[];
  /** The variation of the clearest of them. */
  obstruction: number;
}

export interface CellColours {
  colour: Colour;
  centre: Colour;
  /** The colour around its bottom right corner, which may be the middle of a large square. */
  corner: Colour;
  patches: Colour[];
  /** How far the patches typically are from the colour, and how far the furthest quarter are. */
  spread: number;
  unevenness: number;
  /** From 0 to 2: how clearly edges run through its middle. A true cell has no such edges. */
  split: number;
}

export interface Measurements {
  lattice: Lattice;
  cells: CellColours[];
  borders: Border[];
  /** For each cell, the indices of its borders: left, top, right, bottom. */
  sides: number[][];
}

/** Which of a cell's patches are the outermost. */
export const IS_RIM = range(PATCHES ** 2).map((index) =>
  [index % PATCHES, Math.floor(index / PATCHES)].some((place) => place % (PATCHES - 1) === 0),
);

/** Across an axis (0 for x, 1 for y) between two places, counted in cells, in one row or column. */
function placeOf(lattice: Lattice, axis: number, from: number, to: number, lane: number): BandPlace {
  const { box } = lattice;
  const size = cellSize(lattice);
  return {
    isUpright: axis === 0,
    first: box[axis] + from * size[axis],
    last: box[axis] + to * size[axis],
    start: box[1 - axis] + lane * size[1 - axis],
    length: size[1 - axis],
  };
}

function scanBorders(raster: Raster, lattice: Lattice): { bands: (BorderPlace & Band)[]; sides: number[][] } {
  const { box, rows, columns } = lattice;
  const sides = range(rows * columns).map((): number[] => []);
  const bands: (BorderPlace & Band)[] = [];
  const reach = (cell: number): number => (cell === OUTSIDE ? FRAME_BAND : BAND);
  cellSize(lattice).forEach((size, axis) => {
    const [count, laneCount, limit] =
      axis === 0 ? [columns, rows, raster.width] : [rows, columns, raster.height];
    for (let lane = 0; lane < laneCount; lane++) {
      const cellAt = (index: number): number =>
        axis === 0 ? lane * columns + index : index * columns + lane;
      for (let line = 0; line <= count; line++) {
        const before = line > 0 ? cellAt(line - 1) : OUTSIDE;
        const after = line < count ? cellAt(line) : OUTSIDE;
        if (before !== OUTSIDE) sides[before][2 + axis] = bands.length;
        if (after !== OUTSIDE) sides[after][axis] = bands.length;
        const place = box[axis] + line * size;
        const span: Border['span'] = [-reach(before), reach(after)];
        const { edge, lanes } = scanBand(
          raster,
          placeOf(lattice, axis, line + span[0], line + span[1], lane),
        );
        const isCropped = Math.min(place, limit - place) < BAND * size;
        bands.push({ before, after, isCropped, span, edge, lanes });
      }
    }
  });
  return { bands, sides };
}

function measureCell(raster: Raster, lattice: Lattice, cell: number, split: number): CellColours {
  const [width, height] = cellSize(lattice);
  const left = lattice.box[0] + (cell % lattice.columns) * width;
  const top = lattice.box[1] + Math.floor(cell / lattice.columns) * height;
  const share = (index: number): number => PATCH_MARGIN + ((1 - 2 * PATCH_MARGIN) * index) / PATCHES;
  const patches = IS_RIM.map((_, index) => {
    const x = index % PATCHES;
    const y = Math.floor(index / PATCHES);
    return raster.mean(
      left + share(x) * width,
      top + share(y) * height,
      left + share(x + 1) * width,
      top + share(y + 1) * height,
    );
  });
  const colour = medianColour(patches);
  const strays = patches.map((patch) => distance(patch, colour));
  return {
    colour,
    centre: patches[patches.length >> 1],
    corner: raster.mean(
      left + (1 - PATCH_MARGIN) * width,
      top + (1 - PATCH_MARGIN) * height,
      left + (1 + PATCH_MARGIN) * width,
      top + (1 + PATCH_MARGIN) * height,
    ),
    patches,
    spread: median(strays),
    unevenness: quantile(strays, 0.75),
    split,
  };
}

/** How much a cell's patches depart from an even shading. */
function roughness(patches: readonly Colour[]): number {
  const bends: number[] = [];
  for (let line = 0; line < PATCHES; line++) {
    for (let place = 1; place < PATCHES - 1; place++) {
      bends.push(bend(patches, line * PATCHES + place, 1), bend(patches, place * PATCHES + line, PATCHES));
    }
  }
  return quantile(bends, ROUGHEST_SHARE);
}

function bend(patches: readonly Colour[], at: number, step: number): number {
  const offLine = (channel: number): number =>
    patches[at][channel] - (patches[at - step][channel] + patches[at + step][channel]) / 2;
  return contrast(offLine(0), offLine(1), offLine(2));
}

export function measure(raster: Raster, lattice: Lattice): Measurements {
  const { rows, columns } = lattice;
  const { bands, sides } = scanBorders(raster, lattice);
  const middles = range(rows * columns).map((cell) => {
    const place = [cell % columns, Math.floor(cell / columns)];
    return place.map((start, axis) =>
      scanForEdge(
        raster,
        placeOf(lattice, axis, start + (1 - MIDDLE) / 2, start + (1 + MIDDLE) / 2, place[1 - axis]),
      ),
    );
  });

  // A cut must stand out from the grain within cells, and not be far fainter than the other cuts.
  const edges = bands.map(({ edge }) => edge);
  const threshold = Math.max(
    FAINTEST_CUT,
    CUT.overGrain * median(middles.flat()),
    CUT.ofStrong * quantile(edges, CUT.strongRank),
  );
  const cutOf = (edge: number): number => clamp(Math.log2(edge / threshold), -2, 1);
  const cells = middles.map(([upright, level], cell) =>
    measureCell(raster, lattice, cell, Math.max(0, cutOf(upright)) + Math.max(0, cutOf(level))),
  );
  const detail = cells.map(({ patches }) => ramp(roughness(patches), ...DETAILED));

  // Every line along a windscreen crosses the car's sides, whereas a true cut has a line that crosses nothing.
  const obstructions = bands.map(({ lanes }) =>
    lanes.reduce((least, { variation }) => Math.min(least, variation), 255),
  );
  const clear = Math.max(
    CLEAR_LANE,
    MARKING.overUsual * median(obstructions.filter((_, index) => edges[index] > threshold)),
  );
  const borders = bands.map(({ before, after, isCropped, span, edge, lanes }, index): Border => {
    const obstruction = obstructions[index];
    const isInner = before !== OUTSIDE && after !== OUTSIDE;
    // Plain blocks have no windscreens, but their rounded corners can obstruct a lane too.
    const doubt =
      MARKING.doubt *
      (isInner ? Math.max(detail[before], detail[after]) : 0) *
      ramp(obstruction - MARKING.edgeShare * edge, clear, MARKING.fullAt * clear);
    const cut = cutOf(edge);
    return {
      before,
      after,
      isCropped,
      span,
      lanes,
      obstruction,
      rawCut: cut,
      cut: Math.max(Math.min(-1, cut), cut - doubt),
    };
  });
  return { lattice, sides, borders, cells };
}
