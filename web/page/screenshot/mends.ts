// What a tap does to a reading. Each returns the sketch itself if it changes nothing.
import type { Cell } from '../../lib/index.js';
import { type Edge, freeLabels, type Grid, partsOf, piecesOf, type Sketch } from '../../lib/internal.js';
import {
  at,
  boundsOf,
  cellsOf,
  emptyGrid,
  filled,
  FLOOR,
  isPiece,
  keyOf,
  WALL,
} from '../puzzles/shop/geometry.js';

export function emptySketch(rows: number, columns: number): Sketch {
  return { grid: emptyGrid(rows, columns), sofa: 'A', exit: 'right', gates: [] };
}

/** The sofa's label is never handed out, so that no piece becomes the sofa by chance. */
const labeller = (grid: Grid, sofa: string): (() => string) => freeLabels([sofa, ...grid.flat()]);

/** Whether the sofa can stand with the top left corner of its bounds in a cell. */
function fitsAt({ grid, sofa }: Sketch, place: Cell): boolean {
  const cells = cellsOf(grid, sofa);
  const { corner } = boundsOf(cells);
  return cells.every(({ row, column }) => {
    const content = at(grid, {
      row: row - corner.row + place.row,
      column: column - corner.column + place.column,
    });
    return content !== undefined && content !== WALL;
  });
}

/** Gives the parts of a broken piece labels of their own, and drops the gates that are built over. */
function withGrid(sketch: Sketch, drawn: Grid): Sketch {
  const nextLabel = labeller(drawn, sketch.sofa);
  const loose = [...piecesOf(drawn).values()].flatMap((cells) => partsOf(cells).slice(1));
  const grid = loose.reduce((whole, part) => filled(whole, part, nextLabel()), drawn);
  return {
    ...sketch,
    grid,
    gates: sketch.gates.filter((gate) => [FLOOR, sketch.sofa].includes(grid[gate.row][gate.column])),
  };
}

/** Joins two neighbours into one piece or, if they are one, splits it all along the line between them. */
export function joinOrSplit(sketch: Sketch, first: Cell, second: Cell): Sketch {
  const { grid, sofa } = sketch;
  const labels = [first, second].map((cell) => at(grid, cell)).filter(isPiece);
  const fresh = labeller(grid, sofa)();
  if (labels.length === 2 && labels[0] === labels[1]) {
    const isBeyond = (cell: Cell): boolean =>
      first.row === second.row ? cell.column >= second.column : cell.row >= second.row;
    return withGrid(sketch, filled(grid, cellsOf(grid, labels[0]).filter(isBeyond), fresh));
  }
  const cells = [first, second, ...labels.flatMap((label) => cellsOf(grid, label))];
  return withGrid(sketch, filled(grid, cells, labels.includes(sofa) ? sofa : (labels.at(0) ?? fresh)));
}

/** Clears a cell. Floor becomes a piece of one cell. */
export function toggleFloor(sketch: Sketch, cell: Cell): Sketch {
  const { grid, sofa } = sketch;
  return withGrid(sketch, filled(grid, [cell], at(grid, cell) === FLOOR ? labeller(grid, sofa)() : FLOOR));
}

export function toggleWall(sketch: Sketch, cell: Cell): Sketch {
  return withGrid(sketch, filled(sketch.grid, [cell], at(sketch.grid, cell) === WALL ? FLOOR : WALL));
}

/** The piece trades labels with the sofa. */
export function chooseSofa(sketch: Sketch, cell: Cell): Sketch {
  const { grid, sofa } = sketch;
  const label = at(grid, cell);
  if (!isPiece(label) || label === sofa) return sketch;
  return withGrid(sketch, filled(filled(grid, cellsOf(grid, sofa), label), cellsOf(grid, label), sofa));
}

/** A side, or a cell that the sofa must cover, with as much of it below and to the right as fits. */
export function chooseExit(sketch: Sketch, exit: Edge | Cell): Sketch {
  if (typeof exit === 'string') return exit === sketch.exit ? sketch : { ...sketch, exit };
  const cells = cellsOf(sketch.grid, sketch.sofa);
  const { corner } = boundsOf(cells);
  const place = cells
    .map(({ row, column }) => ({
      row: exit.row - row + corner.row,
      column: exit.column - column + corner.column,
    }))
    .find((candidate) => fitsAt(sketch, candidate));
  const isAsBefore = place && typeof sketch.exit !== 'string' && keyOf(place) === keyOf(sketch.exit);
  return !place || isAsBefore ? sketch : { ...sketch, exit: place };
}
