import type { Box, Lattice } from './types.js';

export function cellSize({ box, rows, columns }: Lattice): [width: number, height: number] {
  return [(box[2] - box[0]) / columns, (box[3] - box[1]) / rows];
}

/** Whether they have the same cells, to within a share of a cell. */
export function isSameLattice(a: Lattice, b: Lattice, tolerance: number): boolean {
  const size = cellSize(a);
  return (
    a.rows === b.rows &&
    a.columns === b.columns &&
    a.box.every((place, side) => Math.abs(place - b.box[side]) <= tolerance * size[side % 2])
  );
}

/** Moves one of the box's sides outwards by a number of cells, and keeps the rows and columns. */
export function stretched(lattice: Lattice, side: number, cells: number): Lattice {
  const change = (side < 2 ? -cells : cells) * cellSize(lattice)[side % 2];
  return { ...lattice, box: lattice.box.with(side, lattice.box[side] + change) as Box };
}

/** Adds rows or columns at one of the box's sides, or takes them away. */
export function grown(lattice: Lattice, side: number, cells: number): Lattice {
  const key = side % 2 === 0 ? 'columns' : 'rows';
  return { ...stretched(lattice, side, cells), [key]: lattice[key] + cells };
}

export function scaledBox([left, top, right, bottom]: Box, across: number, down: number): Box {
  return [left * across, top * down, right * across, bottom * down];
}
