// What lies just outside a board: the frame's colour, and where it is open.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { distance, medianColour, type Colour } from '../colour.js';
import { cellSize } from '../lattice.js';
import { mean, range } from '../numbers.js';
import type { Raster } from '../raster.js';
import type { Lattice } from '../types.js';

/** In cells from the board: the frame is sampled between each of these and the next. */
const DEPTHS = [-0.04, 0, 0.04, 0.09, 0.15, 0.22, 0.3];
/**
 * The indexes of the depths that are clear of the pieces' shadows. One of them lies inside all but the thinnest frames.
 */
const BODY = [2, 3, 4];
/** Less contrast than this is the frame's grain or its shading. */
const FAINTEST_PATCH = 30;
/** Two sides are of one colour within this. */
const SAME_COLOUR = 1.5;
/** The part of a row or a column that is sampled. */
const LANE_MIDDLE = [0.3, 0.7];

export class Frame {
  /** By side (left, top, right, bottom), then by row or column, then by depth. */
  private readonly samples: Colour[][][];

  /** By side, how many of the depths are in the picture. */
  private readonly depthsSeen: number[];

  constructor(raster: Raster, lattice: Lattice) {
    const { box } = lattice;
    const size = cellSize(lattice);
    const margins = [box[0], box[1], raster.width - box[2], raster.height - box[3]];
    this.depthsSeen = margins.map(
      (margin, side) => DEPTHS.slice(1).filter((depth) => depth * size[side % 2] <= margin).length,
    );
    this.samples = range(4).map((side) => {
      const axis = side % 2;
      const place = (depth: number) => box[side] + (side < 2 ? -depth : depth) * size[axis];
      return range(axis === 0 ? lattice.rows : lattice.columns).map((lane) => {
        const [from, to] = LANE_MIDDLE.map((share) => box[1 - axis] + (lane + share) * size[1 - axis]);
        return DEPTHS.slice(1).map((depth, index) => {
          const [near, far] = [place(DEPTHS[index]), place(depth)].sort((a, b) => a - b);
          return axis === 0 ? raster.mean(near, from, far, to) : raster.mean(from, near, to, far);
        });
      });
    });
  }

  private sideColour(side: number, depth: number): Colour {
    return medianColour(this.samples[side].map((depths) => depths[depth]));
  }

  /** The colours that two sides share at some depth, as the solid part of a frame does. */
  get colours(): Colour[] {
    return BODY.flatMap((depth) => {
      const sides = range(4).map((side) => this.sideColour(side, depth));
      return sides.filter((colour, side) =>
        sides.slice(0, side).some((other) => distance(colour, other) < SAME_COLOUR),
      );
    });
  }

  /** The colours of the stretches that differ from most of the frame at their depth. */
  get patches(): Colour[] {
    const lanes = this.samples.flat();
    return [1, ...BODY].flatMap((depth) => {
      const usual = medianColour(lanes.map((depths) => depths[depth]));
      return this.samples
        .filter((_, side) => depth < this.depthsSeen[side])
        .flatMap((side) => side.map((depths) => depths[depth]))
        .filter((colour) => distance(colour, usual) > FAINTEST_PATCH);
    });
  }

  /** How much some rows or columns of a side differ from all its others, as an opening or an arrow does. */
  gap(side: number, first: number, count: number): number {
    const lanes = this.samples[side];
    const within = lanes.slice(first, first + count);
    const others = lanes.toSpliced(first, count);
    if (others.length === 0) return 0;
    const contrasts = range(DEPTHS.length - 1).map((depth) => {
      // If half of this side is open, the opposite side shows which half is the frame.
      const frame = [...others.map((other) => other[depth]), this.sideColour((side + 2) % 4, depth)];
      return mean(within.map((lane) => Math.min(...frame.map((colour) => distance(lane[depth], colour)))));
    });
    // The first sample may be of a piece.
    return Math.max(0, ...contrasts.slice(1, this.depthsSeen[side]));
  }

  /** How much a whole side differs from the other three, at a depth where they agree. */
  openness(side: number): number {
    if (this.depthsSeen[side] <= BODY[1]) return 0;
    const contrasts = BODY.map((depth) => {
      const [a, b, c] = [1, 2, 3].map((turn) => this.sideColour((side + turn) % 4, depth));
      const least = Math.min(...this.samples[side].map((depths) => distance(depths[depth], b)));
      return least - 2 * Math.max(distance(a, b), distance(b, c));
    });
    return Math.max(0, ...contrasts);
  }
}
