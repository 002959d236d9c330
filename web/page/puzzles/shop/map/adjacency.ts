/** Each position's neighbours: those of `p` are `ends` from `first[p]` up to `first[p + 1]`. */
export interface Adjacency {
  positions: number;
  first: Uint32Array;
  ends: Uint32Array;
}

/** `isOneWay` says which edges can be walked only from their first position to their second. */
export function adjacencyOf(
  positions: number,
  edges: Uint32Array,
  isOneWay: (edge: number) => boolean = () => false,
): Adjacency {
  const first = new Uint32Array(positions + 1);
  const forEachArc = (visit: (from: number, to: number) => void): void => {
    for (let at = 0; at < edges.length; at += 2) {
      visit(edges[at], edges[at + 1]);
      if (!isOneWay(at / 2)) visit(edges[at + 1], edges[at]);
    }
  };
  forEachArc((from) => first[from]++);
  for (let position = 1; position <= positions; position++) first[position] += first[position - 1];
  const ends = new Uint32Array(first[positions]);
  forEachArc((from, to) => (ends[--first[from]] = to));
  return { positions, first, ends };
}

interface BfsTree {
  /** Steps from the source, or -1. */
  depths: Int32Array;
  /** The position from which each was first reached. */
  parents: Uint32Array;
}

/** Searches breadth first, through the positions that `admits` accepts at their depth. */
export function bfsFrom(
  { positions, first, ends }: Adjacency,
  source: number,
  admits?: (position: number, depth: number) => boolean,
): BfsTree {
  const depths = new Int32Array(positions).fill(-1);
  const parents = new Uint32Array(positions);
  const queue = new Uint32Array(positions);
  depths[(queue[0] = source)] = 0;
  for (let next = 0, end = 1; next < end; next++) {
    const from = queue[next];
    const depth = depths[from] + 1;
    for (let arc = first[from]; arc < first[from + 1]; arc++) {
      const to = ends[arc];
      if (depths[to] >= 0 || (admits && !admits(to, depth))) continue;
      depths[to] = depth;
      parents[to] = from;
      queue[end++] = to;
    }
  }
  return { depths, parents };
}
