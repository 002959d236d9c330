// Finds the part of a busy picture that is richest in straight edges, as a game's window on a desktop is.
import { clamp, range } from '../numbers.js';
import type { Box } from '../types.js';
import type { Edges } from './edges.js';

// These were set on the difficult boards that docs/contributing/picture-reader.md lists.
/** In pixels. An edge must be about this long to count as straight, which those of text and of foliage are not. */
const BLOCK = 12;
/** The fixed cost of a block and the cost of its other edges, in units of a perfect straight edge. */
const COST = { block: 0.2, clutter: 1.5 };
const MARGIN = 0.25;

function scoreBlocks({ upright, level }: Edges, rows: number, columns: number): number[][] {
  const scores = range(rows).map(() => range(columns).map(() => -COST.block));
  for (const [lines, strips, blocks] of [
    [upright, rows, columns],
    [level, columns, rows],
  ] as const) {
    for (const strip of range(strips)) {
      const along = lines.along.profile(strip * BLOCK, (strip + 1) * BLOCK);
      const crossed = lines.crossed.profile(strip * BLOCK, (strip + 1) * BLOCK);
      for (const block of range(blocks)) {
        const within = (profile: Float32Array) => profile.subarray(block * BLOCK, (block + 1) * BLOCK);
        const [row, column] = lines === upright ? [strip, block] : [block, strip];
        scores[row][column] += Math.max(...within(along)) ** 2 - COST.clutter * Math.min(...within(crossed));
      }
    }
  }
  return scores;
}

/** The rectangle of greatest sum (Kadane's algorithm), with a margin. It is undefined if there are no such edges. */
export function findWindow(edges: Edges): Box | undefined {
  const size = [edges.upright.along.count, edges.level.along.count];
  const [columns, rows] = size.map((side) => Math.floor(side / BLOCK));
  const scores = scoreBlocks(edges, rows, columns);
  let best: { total: number; box?: Box } = { total: 0 };
  for (let top = 0; top < rows; top++) {
    const sums = new Float64Array(columns);
    for (let bottom = top; bottom < rows; bottom++) {
      for (let right = 0, left = 0, total = 0; right < columns; right++) {
        if (total <= 0) [left, total] = [right, 0];
        total += sums[right] += scores[bottom][right];
        if (total > best.total) best = { total, box: [left, top, right + 1, bottom + 1] };
      }
    }
  }
  const { box } = best;
  if (!box) return undefined;
  const margin = MARGIN * Math.max(box[2] - box[0], box[3] - box[1]);
  return box.map((place, side) =>
    clamp(BLOCK * (place + (side < 2 ? -margin : margin)), 0, size[side % 2]),
  ) as Box;
}
