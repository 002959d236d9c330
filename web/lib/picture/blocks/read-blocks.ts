// From pixels to a board of blocks, its sofa and its exit.
import type { Cell } from '../../model/common-types.js';
import { foldInto } from '../../model/grid.js';
import { MAX_PIECES } from '../../model/limits.js';
import { freeLabels } from '../../model/shop/labels.js';
import { isBeyondDoubt } from './doubts.js';
import { searchLattices } from './lattice-search.js';
import { findContents } from './fixtures.js';
import { Frame } from './frame.js';
import { guessExit, guessSofa, type Scene } from './goals.js';
import { scaledBox } from '../lattice.js';
import { Raster } from '../raster.js';
import { doubtsAmong, type FoundBoard } from '../seen-board.js';
import type { Box, PictureHints, Pixels } from '../types.js';

/** Text, menus and photos of other things score below this, in the units of `boardScore`. */
const LEAST_BOARD_SCORE = 12;

/** Leaves a phone's board about 70 pixels a cell, and a small board on a desktop about 20. */
const WORKING_PIXELS = 480_000;

const SOFA = 'A';

/** Undefined if there is no board. */
export function readBlocks(image: Pixels, hints: PictureHints): FoundBoard | undefined {
  const raster = new Raster(image, WORKING_PIXELS);
  const [across, down] = [raster.width / image.width, raster.height / image.height];
  const lattices = searchLattices(raster, { ...hints, box: hints.box && scaledBox(hints.box, across, down) });
  const best = lattices.at(0);
  // Whoever gives the box knows that there is a board in it.
  if (!best || (!hints.box && best.score < LEAST_BOARD_SCORE)) return undefined;

  const { rows, columns, box } = best.lattice;
  const [layout] = best.layouts;
  const frame = new Frame(raster, best.lattice);
  const scene: Scene = {
    ...findContents(layout, frame, raster),
    rows,
    columns,
    family: layout.family,
    frame,
  };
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
    board: { grid: foldInto(labels, columns), sofa: SOFA, exit: exit.value, gates },
    box: hints.box ? [...hints.box] : (scaledBox(box, 1 / across, 1 / down).map(Math.round) as Box),
    doubts: doubtsAmong([
      [!isBeyondDoubt(lattices), 'Some of the cells are unclear.'],
      [!sofa.sure, 'The piece that must get out is a guess.'],
      [!exit.sure, 'The exit is a guess.'],
    ]),
  };
}
