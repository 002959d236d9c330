// The score by which lattices are compared. It rewards pieces with whole outlines, a frame around them, and cells that
// no edge runs through. Its weights were set on the block boards that docs/contributing/picture-reader.md lists.
import { cellSize } from '../lattice.js';
import { FLOOR, type Layout, ownerOf } from './layouts.js';
import { mean, sum } from '../numbers.js';
import { isEnclosure, isSquare, type Shape } from './shapes.js';
import { OUTSIDE } from './measure.js';

/** A piece's worth must not grow with its number of cells, or a finer lattice would always win. */
const WORTH = { single: 2, piece: 3, largePiece: 1.5, frameSide: 2.5, floorLine: 0.3 };
/**
 * If more pieces than this are alike, they share their worth. They are probably a pattern such as bricks, or the
 * lattice is twice too fine.
 */
const MOST_ALIKE = { singles: 8, squares: 4, others: 10 };
/** The edge of the picture counts as a frame of this strength. */
const CROPPED_CUT = 0.5;
/** Some floor may cross the frame at an exit. If more does, the board is probably larger than the lattice. */
const LEAK = { free: 2, cost: 0.5 };
const STRETCH = { free: 0.03, cost: 20 };
const WEAKEST_BORDER_WEIGHT = 0.3;

function worthOf(shape: Shape, all: readonly Shape[]): number {
  const alike = all.filter(({ rows, columns }) => rows === shape.rows && columns === shape.columns).length;
  const most =
    shape.size === 1 ? MOST_ALIKE.singles : isSquare(shape) ? MOST_ALIKE.squares : MOST_ALIKE.others;
  const isLarge = shape.size > 4 && !isEnclosure(shape);
  return (
    (shape.size === 1 ? WORTH.single : isLarge ? WORTH.largePiece : WORTH.piece) * Math.min(1, most / alike)
  );
}

function piecesScore({ measurements, evidence, pieces, shapes, owners }: Layout): number {
  const outlines = pieces.map((): number[] => []);
  measurements.borders.forEach(({ before, after }, index) => {
    const beside = [ownerOf(owners, before), ownerOf(owners, after)];
    if (beside[0] !== beside[1]) for (const owner of beside) outlines[owner]?.push(evidence.parted[index]);
  });
  return sum(
    outlines.map((outline, index) => {
      const wholeness =
        (1 - WEAKEST_BORDER_WEIGHT) * mean(outline) + WEAKEST_BORDER_WEIGHT * Math.min(...outline);
      const solidity = -mean(pieces[index].map((cell) => evidence.bare[cell]));
      return worthOf(shapes[index], shapes) * Math.min(wholeness, solidity);
    }),
  );
}

function roomScore({ measurements: { borders, sides }, owners }: Layout): number {
  const frame: number[][] = [[], [], [], []];
  let [ruling, leaks] = [0, 0];
  borders.forEach(({ before, after, cut: measured, isCropped }, index) => {
    const cut = Math.max(isCropped ? CROPPED_CUT : -1, measured);
    if (before === OUTSIDE || after === OUTSIDE) {
      const cell = Math.max(before, after);
      frame[sides[cell].indexOf(index)].push(cut);
      if (owners[cell] === FLOOR && cut < 0) leaks++;
    } else if (owners[before] === FLOOR && owners[after] === FLOOR) ruling += cut;
  });
  return (
    WORTH.frameSide * sum(frame.map(mean)) +
    WORTH.floorLine * Math.max(0, ruling) -
    LEAK.cost * Math.max(0, leaks - LEAK.free)
  );
}

export function boardScore(layout: Layout): number {
  const { cells, lattice } = layout.measurements;
  // Pieces have stripes and windows, so a line through a piece is weaker evidence.
  const splits = sum(cells.map(({ split }, cell) => (layout.owners[cell] === FLOOR ? split : split / 2)));
  const [width, height] = cellSize(lattice);
  const stretch = Math.max(0, Math.abs(Math.log(width / height)) - STRETCH.free);
  return layout.score + piecesScore(layout) + roomScore(layout) - splits - STRETCH.cost * stretch;
}
