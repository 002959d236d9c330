import type { Cell } from '../common-types.js';
import type { Grid } from './types.js';

/** Each label's cells, in reading order. */
export function piecesOf(grid: Grid): Map<string, Cell[]> {
  const pieces = new Map<string, Cell[]>();
  grid.forEach((labels, row) => {
    labels.forEach((label, column) => {
      if (label === '.' || label === '#') return;
      const cells = pieces.get(label) ?? [];
      cells.push({ row, column });
      pieces.set(label, cells);
    });
  });
  return pieces;
}

/** Wider than any grid, so that a cell's neighbours are found by adding to its number. */
const STRIDE = 256;
const NEIGHBOURS = [-STRIDE, STRIDE, -1, 1];
const numberOf = (cell: Cell) => cell.row * STRIDE + cell.column;

/** The connected parts of a set of cells, largest first. Each begins with its earliest cell. */
export function partsOf(cells: readonly Cell[]): Cell[][] {
  const unseen = new Map<number, Cell>();
  for (const cell of cells) unseen.set(numberOf(cell), cell);
  const parts: Cell[][] = [];
  for (const first of cells) {
    if (!unseen.delete(numberOf(first))) continue;
    const part = [first];
    for (let index = 0; index < part.length && unseen.size > 0; index++) {
      for (const shift of NEIGHBOURS) {
        const number = numberOf(part[index]) + shift;
        const neighbour = unseen.get(number);
        if (neighbour) part.push(neighbour);
        unseen.delete(number);
      }
    }
    parts.push(part);
  }
  return parts.sort((a, b) => b.length - a.length);
}

/** If every cell touches an earlier one, the piece is connected. This quick test settles most pieces. */
function touchesEarlier(cell: Cell, index: number, cells: Cell[]): boolean {
  for (let earlier = index - 1; earlier >= 0; earlier--)
    if (NEIGHBOURS.includes(numberOf(cell) - numberOf(cells[earlier]))) return true;
  return index === 0;
}

/** Returns the cells that are not connected to the first. */
export function detachedCells(cells: Cell[]): Cell[] {
  if (cells.every(touchesEarlier)) return [];
  const attached = new Set(partsOf(cells).find(([first]) => first === cells[0]));
  return cells.filter((cell) => !attached.has(cell));
}

/** The line along which a straight piece of two or more cells lies. */
export function axisOf(cells: Cell[]): 'horizontal' | 'vertical' | undefined {
  if (cells.length < 2) return undefined;
  if (cells.every(({ row }) => row === cells[0].row)) return 'horizontal';
  return cells.every(({ column }) => column === cells[0].column) ? 'vertical' : undefined;
}

/** The cells of both pieces must be in reading order. */
export function haveSameShape(first: Cell[], second: Cell[]): boolean {
  const [down, right] = [second[0].row - first[0].row, second[0].column - first[0].column];
  return (
    first.length === second.length &&
    first.every(
      ({ row, column }, index) => second[index].row === row + down && second[index].column === column + right,
    )
  );
}
