// Ways to divide a board into pieces and floor: by fitting whole legal pieces, or by following the cuts.
// Its constants were set on the block boards that docs/contributing/picture-reader.md lists.
import { range } from '../numbers.js';
import type { Measurements } from './measure.js';

/** Each piece's cells, in reading order. All other cells are floor. */
export type Tiling = number[][];

/** What a tiling is fitted to. */
export interface TilingEvidence {
  /** For each cell, from -1 for covered to 1 for bare floor. */
  bare: number[];
  /** For each border, from -2 to 1: how clearly a piece beside it would end there. */
  parted: number[];
}

export interface Block {
  rows: number;
  columns: number;
  /** How unlikely such a piece is, in the units of the evidence. */
  cost: number;
}

/** What it is worth to get a cell right, against 1 for a border. */
export const CELL_WEIGHT = 1.5;
const BEAM = 10;

interface PartialTiling {
  score: number;
  /** For each column, the first row that is still free. */
  skyline: number[];
  last?: { cells: number[]; before: PartialTiling };
}

/** The best few tilings by rectangles: a beam search in reading order, over the outlines of what is covered. */
export function fitBlocks(
  { lattice, sides }: Measurements,
  { bare, parted }: TilingEvidence,
  blocks: readonly Block[],
): Tiling[] {
  const { rows, columns } = lattice;
  let partials: PartialTiling[] = [{ score: 0, skyline: Array<number>(columns).fill(0) }];
  for (let corner = 0; corner < rows * columns; corner++) {
    const [row, column] = [Math.floor(corner / columns), corner % columns];
    const placements = blocks
      .filter((block) => row + block.rows <= rows && column + block.columns <= columns)
      .map((block) => {
        const cells: number[] = [];
        let gain = -block.cost;
        for (let down = 0; down < block.rows; down++) {
          for (let across = 0; across < block.columns; across++) {
            const cell = corner + down * columns + across;
            cells.push(cell);
            // Gains are relative to each cell's best possible gain, so that partial tilings which cover different cells
            // can be compared.
            gain -= 2 * CELL_WEIGHT * Math.max(0, bare[cell]);
            const within = [across > 0, down > 0, across < block.columns - 1, down < block.rows - 1];
            for (let side = 0; side < 4; side++) {
              const cut = parted[sides[cell][side]];
              gain -= Math.max(0, within[side] ? cut : -cut);
            }
          }
        }
        return { block, cells, gain };
      });

    const next: PartialTiling[] = [];
    for (const partial of partials) {
      const { score, skyline, last } = partial;
      if (skyline[column] > row) {
        next.push(partial);
        continue;
      }
      next.push({ score: score + 2 * CELL_WEIGHT * Math.min(0, bare[corner]), skyline, last });
      for (const { block, cells, gain } of placements) {
        let isFree = true;
        for (let across = 1; across < block.columns; across++) isFree &&= skyline[column + across] <= row;
        if (!isFree) continue;
        const raised = skyline.slice().fill(row + block.rows, column, column + block.columns);
        next.push({ score: score + gain, skyline: raised, last: { cells, before: partial } });
      }
    }
    partials = next.sort((a, b) => b.score - a.score).slice(0, BEAM);
  }
  return partials.map((partial) => {
    const pieces: Tiling = [];
    for (let step = partial.last; step; step = step.before.last) pieces.unshift(step.cells);
    return pieces;
  });
}

/** Divides some cells into the groups that are joined across their borders. */
export function connectedCells(
  { borders, sides }: Measurements,
  members: readonly number[],
  joins: (border: number) => boolean,
): Tiling {
  const unseen = new Set(members);
  const groups: Tiling = [];
  for (const first of unseen) {
    const cells = [first];
    unseen.delete(first);
    for (const cell of cells) {
      for (const index of sides[cell]) {
        const { before, after } = borders[index];
        const other = before === cell ? after : before;
        if (joins(index) && unseen.delete(other)) cells.push(other);
      }
    }
    groups.push(cells.sort((a, b) => a - b));
  }
  return groups;
}

/** Finds pieces of any shape, as groups of covered cells with no cut between them. */
export function followCuts(measurements: Measurements, { bare, parted }: TilingEvidence): Tiling {
  const covered = range(bare.length).filter((cell) => bare[cell] < 0);
  return connectedCells(measurements, covered, (border) => parted[border] < 0);
}
