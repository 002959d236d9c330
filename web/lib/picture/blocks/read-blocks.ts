// From pixels to a board of blocks, its sofa and its exit.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { foldInto } from '../../model/grid.js';
import { MAX_PIECES } from '../../model/limits.js';
import { freeLabels } from '../../model/shop/labels.js';
import { judgeGrid, paleCells, SURE_SCORE } from './doubts.js';
import { type Edges, findEdges } from './edges.js';
import { type ScoredLattice, searchLattices } from './lattice-search.js';
import { findContents } from './fixtures.js';
import { Frame } from './frame.js';
import { guessExit, guessSofa, hasDoors, type BoardContents } from './goals.js';
import { isTilted } from './tilt.js';
import { findWindow } from './window.js';
import { scaledBox } from '../lattice.js';
import { Raster } from '../raster.js';
import { cellAt, doubtsAmong, type FoundBoard } from '../seen-board.js';
import type { Box, PictureHints, Pixels } from '../types.js';

/** Text, menus and photos of other things score below this, in the units of `boardScore`. */
const LEAST_BOARD_SCORE = 12;

/** Leaves a phone's board about 70 pixels a cell, and a small board on a desktop about 20. */
const WORKING_PIXELS = 480_000;
/** As a share of the picture. A second look at a larger window would show nothing new. */
const LARGEST_WINDOW = 0.4;

const SOFA = 'A';

interface SearchedPart {
  raster: Raster;
  edges: Edges;
  /** Best first. */
  lattices: ScoredLattice[];
  /** The part of the picture that the raster shows. */
  part: Box;
}

function searchIn(image: Pixels, part: Box, hints: PictureHints): SearchedPart {
  const raster = new Raster(image, WORKING_PIXELS, part);
  const edges = findEdges(raster);
  const box = hints.box && scaledBox(hints.box, raster.width / image.width, raster.height / image.height);
  return { raster, edges, part, lattices: searchLattices(raster, edges, { ...hints, box }) };
}

/** From the raster's pixels to the picture's. */
function placeInPicture({ raster, part }: SearchedPart, box: Box): Box {
  const scaled = scaledBox(box, (part[2] - part[0]) / raster.width, (part[3] - part[1]) / raster.height);
  return scaled.map((place, side) => Math.round(place + part[side % 2])) as Box;
}

const scoreOf = ({ lattices }: SearchedPart): number => lattices.at(0)?.score ?? -Infinity;

/** A small board is lost in a busy picture, so a poor result gets a second look at the likeliest part alone. */
function searchPicture(image: Pixels, hints: PictureHints): SearchedPart {
  const whole = searchIn(image, [0, 0, image.width, image.height], hints);
  const window = hints.box || scoreOf(whole) >= SURE_SCORE ? undefined : findWindow(whole.edges);
  if (!window) return whole;
  const part = placeInPicture(whole, window);
  if ((part[2] - part[0]) * (part[3] - part[1]) > LARGEST_WINDOW * image.width * image.height) return whole;
  const closer = searchIn(image, part, hints);
  return scoreOf(closer) >= SURE_SCORE ? closer : whole;
}

/** Undefined if there is no board. */
export function readBlocks(image: Pixels, hints: PictureHints): FoundBoard | undefined {
  const search = searchPicture(image, hints);
  const { raster, edges, lattices } = search;
  const best = lattices.at(0);
  // A caller who gives the box knows that there is a board in it, so even a low score is accepted.
  if (!best || (!hints.box && best.score < LEAST_BOARD_SCORE)) return undefined;

  const { rows, columns, box } = best.lattice;
  const [layout] = best.layouts;
  const frame = new Frame(raster, best.lattice);
  const contents = findContents(layout, frame, raster);
  const scene: BoardContents = { ...contents, rows, columns, family: layout.family, frame };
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
  const gates = scene.gates.map((cell) => cellAt(cell, columns));
  const { isClear, unclear } = judgeGrid(lattices);
  const [isAtAngle, showsDoors, pale] = [isTilted(edges, box), hasDoors(scene, sofa.value), paleCells(scene)];
  return {
    board: { grid: foldInto(labels, columns), sofa: SOFA, exit: exit.value, gates },
    box: hints.box ? [...hints.box] : placeInPicture(search, box),
    doubts: doubtsAmong([
      [!isClear, 'Some of the cells are unclear.'],
      [isAtAngle, 'The picture was taken at an angle.'],
      [showsDoors, 'The frame may have doors, which are not read.'],
      [scene.boltedWalls.length > 0, 'Squares with the same pattern were taken for walls.'],
      [pale.length > 0, 'A piece has nearly the colour of the floor.'],
      [!sofa.sure, 'The piece that must get out is a guess.'],
      [!exit.sure, 'The exit is a guess.'],
    ]),
    doubtfulCells: [...new Set([...unclear, ...scene.boltedWalls, ...pale])].map((cell) =>
      cellAt(cell, columns),
    ),
    // The known games have no doors, but their frames may have the pieces' colours.
    unsupported: showsDoors && layout.family === 'shop' ? 'doors' : isAtAngle ? 'angle' : undefined,
  };
}
