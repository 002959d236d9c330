// What a tap does to a reading. Each returns the board itself if it changes nothing.
import type { Cell } from '../../lib/index.js';
import { type Edge, freeLabels, type Grid, partsOf, piecesOf, type SeenBoard } from '../../lib/internal.js';
import { at, boundsOf, cellsOf, emptyGrid, filled, FLOOR, isPiece, keyOf, WALL } from '../board/geometry.js';

export function emptyBoard(rows: number, columns: number): SeenBoard {
  return { grid: emptyGrid(rows, columns), sofa: 'A', exit: 'right', gates: [] };
}

/** The sofa's label is never handed out, so that no piece becomes the sofa by chance. */
const labeller = (grid: Grid, sofa: string): (() => string) => freeLabels([sofa, ...grid.flat()]);

/** Whether the sofa can stand with the top left corner of its bounds in a cell. */
function fitsAt({ grid, sofa }: SeenBoard, place: Cell): boolean {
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
function withGrid(board: SeenBoard, drawn: Grid): SeenBoard {
  const nextLabel = labeller(drawn, board.sofa);
  const loose = [...piecesOf(drawn).values()].flatMap((cells) => partsOf(cells).slice(1));
  const grid = loose.reduce((whole, part) => filled(whole, part, nextLabel()), drawn);
  return {
    ...board,
    grid,
    gates: board.gates.filter((gate) => [FLOOR, board.sofa].includes(grid[gate.row][gate.column])),
  };
}

/** Joins two neighbours into one piece or, if they are one, splits it all along the line between them. */
export function joinOrSplit(board: SeenBoard, first: Cell, second: Cell): SeenBoard {
  const { grid, sofa } = board;
  const labels = [first, second].map((cell) => at(grid, cell)).filter(isPiece);
  const fresh = labeller(grid, sofa)();
  if (labels.length === 2 && labels[0] === labels[1]) {
    const isBeyond = (cell: Cell): boolean =>
      first.row === second.row ? cell.column >= second.column : cell.row >= second.row;
    return withGrid(board, filled(grid, cellsOf(grid, labels[0]).filter(isBeyond), fresh));
  }
  const cells = [first, second, ...labels.flatMap((label) => cellsOf(grid, label))];
  return withGrid(board, filled(grid, cells, labels.includes(sofa) ? sofa : (labels.at(0) ?? fresh)));
}

/** Clears a cell. Floor becomes a piece of one cell. */
export function toggleFloor(board: SeenBoard, cell: Cell): SeenBoard {
  const { grid, sofa } = board;
  return withGrid(board, filled(grid, [cell], at(grid, cell) === FLOOR ? labeller(grid, sofa)() : FLOOR));
}

export function toggleWall(board: SeenBoard, cell: Cell): SeenBoard {
  return withGrid(board, filled(board.grid, [cell], at(board.grid, cell) === WALL ? FLOOR : WALL));
}

export function swapCells(board: SeenBoard, first: Cell, second: Cell): SeenBoard {
  const [one, other] = [first, second].map(({ row, column }) => board.grid[row][column]);
  return one === other
    ? board
    : { ...board, grid: filled(filled(board.grid, [first], other), [second], one) };
}

/** The piece trades labels with the sofa. */
export function chooseSofa(board: SeenBoard, cell: Cell): SeenBoard {
  const { grid, sofa } = board;
  const label = at(grid, cell);
  if (!isPiece(label) || label === sofa) return board;
  return withGrid(board, filled(filled(grid, cellsOf(grid, sofa), label), cellsOf(grid, label), sofa));
}

/** A side, or a cell that the sofa must cover, with as much of it below and to the right as fits. */
export function chooseExit(board: SeenBoard, exit: Edge | Cell): SeenBoard {
  if (typeof exit === 'string') return exit === board.exit ? board : { ...board, exit };
  const cells = cellsOf(board.grid, board.sofa);
  const { corner } = boundsOf(cells);
  const place = cells
    .map(({ row, column }) => ({
      row: exit.row - row + corner.row,
      column: exit.column - column + corner.column,
    }))
    .find((candidate) => fitsAt(board, candidate));
  const isAsBefore = place && typeof board.exit !== 'string' && keyOf(place) === keyOf(board.exit);
  return !place || isAsBefore ? board : { ...board, exit: place };
}
