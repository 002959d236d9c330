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

/** A block's cells, and what it gains relative to each cell's best, so that tilings of different cells compare. */
function placeBlock(
  { lattice, sides }: Measurements,
  { bare, parted }: TilingEvidence,
  block: Block,
  corner: number,
): { block: Block; cells: number[]; gain: number } {
  const misfit = (border: number, isWithin: boolean) =>
    Math.max(0, isWithin ? parted[border] : -parted[border]);
  const cells: number[] = [];
  let gain = -block.cost;
  for (let down = 0; down < block.rows; down++) {
    for (let across = 0; across < block.columns; across++) {
      const cell = corner + down * lattice.columns + across;
      cells.push(cell);
      gain -= 2 * CELL_WEIGHT * Math.max(0, bare[cell]);
      gain -= misfit(sides[cell][0], across > 0) + misfit(sides[cell][2], across < block.columns - 1);
      gain -= misfit(sides[cell][1], down > 0) + misfit(sides[cell][3], down < block.rows - 1);
    }
  }
  return { block, cells, gain };
}

const hasRoom = (beam: PartialTiling[], score: number) => beam.length < BEAM || score > beam[BEAM - 1].score;

/** Keeps the beam in order, best first, and within its width. */
function insert(beam: PartialTiling[], partial: PartialTiling): void {
  if (!hasRoom(beam, partial.score)) return;
  let at = Math.min(beam.length, BEAM - 1);
  for (; at > 0 && beam[at - 1].score < partial.score; at--) beam[at] = beam[at - 1];
  beam[at] = partial;
}

/** The best few tilings by rectangles: a beam search in reading order, over the outlines of what is covered. */
export function fitBlocks(
  measurements: Measurements,
  evidence: TilingEvidence,
  blocks: readonly Block[],
): Tiling[] {
  const { rows, columns } = measurements.lattice;
  let beam: PartialTiling[] = [{ score: 0, skyline: Array<number>(columns).fill(0), last: undefined }];
  for (let corner = 0; corner < rows * columns; corner++) {
    const [row, column] = [Math.floor(corner / columns), corner % columns];
    const placements = blocks
      .filter((block) => row + block.rows <= rows && column + block.columns <= columns)
      .map((block) => placeBlock(measurements, evidence, block, corner));

    const next: PartialTiling[] = [];
    for (const partial of beam) {
      const { score, skyline, last } = partial;
      if (skyline[column] > row) {
        insert(next, partial);
        continue;
      }
      insert(next, { score: score + 2 * CELL_WEIGHT * Math.min(0, evidence.bare[corner]), skyline, last });
      for (const { block, cells, gain } of placements) {
        let fits = hasRoom(next, score + gain);
        for (let across = 1; across < block.columns; across++) fits &&= skyline[column + across] <= row;
        if (!fits) continue;
        const raised = skyline.slice();
        for (let across = 0; across < block.columns; across++) raised[column + across] = row + block.rows;
        insert(next, { score: score + gain, skyline: raised, last: { cells, before: partial } });
      }
    }
    beam = next;
  }
  return beam.map((partial) => {
    const pieces: Tiling = [];
    for (let step = partial.last; step; step = step.before.last) pieces.push(step.cells);
    return pieces.reverse();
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
