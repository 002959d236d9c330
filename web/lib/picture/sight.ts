// From pixels to a sketch of the board.
import type { Cell } from '../model/common-types.js';
import { foldInto } from '../model/grid.js';
import { MAX_PIECES } from '../model/limits.js';
import { freeLabels } from '../model/shop/labels.js';
import { isBeyondDoubt } from './doubts.js';
import { findBoards } from './find-board.js';
import { furnish } from './fixtures.js';
import { Frame } from './frame.js';
import { guessExit, guessSofa, type Scene } from './goals.js';
import { scaledBox } from './lattice.js';
import { Raster } from './raster.js';
import type { Sketch } from './sketch.js';
import type { Box, PictureHints, Pixels } from './types.js';

/** Text, menus and photos of other things score below this, in the units of `boardScore`. */
const LEAST_BOARD_SCORE = 12;

const SOFA = 'A';

export interface Sighting {
  sketch: Sketch;
  box: Box;
  sure: boolean;
}

/** Undefined if there is no board. */
export function sightBoard(image: Pixels, hints: PictureHints): Sighting | undefined {
  const raster = new Raster(image);
  const [across, down] = [raster.width / image.width, raster.height / image.height];
  const candidates = findBoards(raster, { ...hints, box: hints.box && scaledBox(hints.box, across, down) });
  const best = candidates.at(0);
  // Whoever gives the box knows that there is a board in it.
  if (!best || (!hints.box && best.score < LEAST_BOARD_SCORE)) return undefined;

  const { rows, columns, box } = best.lattice;
  const [layout] = best.layouts;
  const frame = new Frame(raster, best.lattice);
  const scene: Scene = { ...furnish(layout, frame, raster), rows, columns, family: layout.family, frame };
  if (scene.pieces.length === 0 || scene.pieces.length > MAX_PIECES) return undefined;
  const sofa = guessSofa(scene);
  const exit = guessExit(scene, sofa.value);

  const labels = Array<string>(rows * columns).fill('.');
  for (const cell of scene.walls) labels[cell] = '#';
  const nextLabel = freeLabels([SOFA]);
  for (const piece of scene.pieces) {
    const label = piece === sofa.value ? SOFA : nextLabel();
    for (const cell of piece.cells) labels[cell] = label;
  }
  const gates = scene.gates.map((cell): Cell => ({
    row: Math.floor(cell / columns),
    column: cell % columns,
  }));
  return {
    sketch: { grid: foldInto(labels, columns), sofa: SOFA, exit: exit.value, gates },
    box: hints.box ? [...hints.box] : (scaledBox(box, 1 / across, 1 / down).map(Math.round) as Box),
    sure: sofa.sure && exit.sure && isBeyondDoubt(candidates),
  };
}
