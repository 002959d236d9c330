import type { GameName } from '../model/shop/types.js';

/** Red, green, blue and alpha for each pixel, row by row, as in `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

export type Box = [left: number, top: number, right: number, bottom: number];

export interface Size {
  rows: number;
  columns: number;
}

/** A box divided evenly into cells. */
export interface Lattice extends Size {
  box: Box;
}

/** What the caller already knows of the board. */
export interface PictureHints extends Partial<Lattice> {
  /** Only this game is looked for. */
  game?: GameName;
}
