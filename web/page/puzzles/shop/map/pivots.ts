import { type Adjacency, bfsFrom } from './adjacency.js';

/** A few positions spread over a graph, whose distances stand in for those of all pairs. */
export interface Pivots {
  positions: number[];
  /** From position `p` to pivot `i`, at `p * positions.length + i`. */
  distances: Uint16Array;
  /** For each pivot, how many positions have it as their nearest. */
  regions: Uint32Array;
}

/** Each pivot is the position furthest from the pivots before it. The graph must be connected. */
export function choosePivots(graph: Adjacency, most: number): Pivots {
  const count = Math.min(most, graph.positions);
  const distances = new Uint16Array(graph.positions * count);
  const gaps = new Int32Array(graph.positions).fill(2 ** 30);
  const nearest = new Uint8Array(graph.positions);
  const positions: number[] = [];
  for (let pivot = 0, furthest = 0; pivot < count; pivot++) {
    positions.push(furthest);
    const { depths } = bfsFrom(graph, furthest);
    let widest = -1;
    for (let position = 0; position < graph.positions; position++) {
      const depth = (distances[position * count + pivot] = depths[position]);
      if (depth < gaps[position]) {
        gaps[position] = depth;
        nearest[position] = pivot;
      }
      if (gaps[position] > widest) widest = gaps[(furthest = position)];
    }
  }
  const regions = new Uint32Array(count);
  for (const pivot of nearest) regions[pivot]++;
  return { positions, distances, regions };
}
