import type { ShopMap } from '../../../../lib/internal.js';
import { type Adjacency, adjacencyOf, bfsFrom } from './adjacency.js';
import { layOut, type GraphLayout, squaresOf } from './layout.js';

/** All that is drawn and said of a position graph. Arrays are by position, and the start is 0. */
export interface MapData extends GraphLayout {
  positions: number;
  edges: Uint32Array;
  /** Every edge runs only from its first position to its second, as on ice. */
  isDirected: boolean;
  /** To the goal, or -1. */
  distances: Int32Array;
  /** From the start, or -1. */
  depths: Int32Array;
  /** It is 1 for each position that A* must open however it breaks ties. A* also opens the positions on its route. */
  opened: Uint8Array;
  goals: number;
  /** How many edges begin within about a step of it on the page. */
  crowds: Float32Array;
  /** Of the map's positions, one furthest from the goal, if any can reach it. */
  hardest?: number;
  part: ShopMap['part'];
}

/** Whether its distances hold for the whole graph, and not only for routes that stay on the map. */
export const hasExactDistances = ({ part }: MapData): boolean => part?.exact ?? true;

/** The directed graph of legal steps, in which a one-way edge has no reverse. */
export function stepsOf({ graph: { positions, edges }, oneWayEdges }: ShopMap): Adjacency {
  return adjacencyOf(positions, edges, (edge) => edge >= edges.length / 2 - oneWayEdges);
}

function crowdsOf(points: GraphLayout, { first }: Adjacency): Float32Array {
  const squares = squaresOf(points);
  const ends = new Map<number, number>();
  squares.forEach((square, position) =>
    ends.set(square, (ends.get(square) ?? 0) + first[position + 1] - first[position]),
  );
  return Float32Array.from(squares, (square) => (ends.get(square) ?? 0) / 2);
}

export function mapDataOf(map: ShopMap, steps: Adjacency): MapData {
  const { graph, bounds, part } = map;
  const { positions, edges, distances } = graph;
  const cost = distances[0] < 0 ? Infinity : distances[0];
  const mustOpen = (position: number, depth: number): boolean =>
    bounds[position] >= 0 && depth + bounds[position] < cost;
  const opened = mustOpen(0, 0) ? bfsFrom(steps, 0, mustOpen).depths : new Int32Array(positions).fill(-1);

  const { x, y } = layOut(map.oneWayEdges > 0 ? adjacencyOf(positions, edges) : steps);
  // The layout is turned so that the way from the start to the nearest goal runs from left to right.
  const goal = distances.indexOf(0);
  const hardest = distances.indexOf(distances.reduce((a, b) => Math.max(a, b)));
  return {
    ...{ positions, edges, distances, part, y },
    x: x[goal] < x[0] ? x.map((value) => -value) : x,
    crowds: crowdsOf({ x, y }, steps),
    isDirected: edges.length > 0 && steps.ends.length === edges.length / 2,
    depths: bfsFrom(steps, 0).depths,
    opened: new Uint8Array(opened.map((depth) => Number(depth >= 0))),
    goals: distances.reduce((goals, distance) => goals + Number(distance === 0), 0),
    hardest: goal < 0 ? undefined : hardest,
  };
}

/** What a breadth-first search has reached so far, and whether to highlight what A* would open. */
export interface BfsProgress {
  depth: number;
  /** The route that A* is taken to find. */
  aStar?: ReadonlySet<number>;
}

export function isReached({ depths }: MapData, { depth }: BfsProgress, position: number): boolean {
  return depths[position] >= 0 && depths[position] <= depth;
}

export function isOpened(map: MapData, bfs: BfsProgress, position: number): boolean {
  const { aStar } = bfs;
  return isReached(map, bfs, position) && (!aStar || map.opened[position] === 1 || aStar.has(position));
}

export function countReached(map: MapData, bfs: BfsProgress): { reached: number; opened: number } {
  let [reached, opened] = [0, 0];
  for (let position = 0; position < map.positions; position++) {
    reached += Number(isReached(map, bfs, position));
    opened += Number(isOpened(map, bfs, position));
  }
  return { reached, opened };
}
