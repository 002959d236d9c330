import type { PositionGraph } from '../../model/shop/analysis-types.js';
import type { ShopPlan } from '../../model/shop/types.js';
import type { Options } from '../../model/types.js';
import { graphOf } from './graph.js';
import { countLayers } from './layers.js';
import { type Listing, listPositions } from './listing.js';

/** As much of a position graph as can be drawn. */
export interface ShopMap {
  graph: PositionGraph;
  /** How many of the last edges are one-way. These are the steps out of a door, or every step on ice. */
  oneWayEdges: number;
  /** A*'s lower bound on each position's distance, or -1 where it can tell that there is no route. */
  bounds: Int32Array;
  /** Absent if the graph is whole. */
  part?: {
    /** The part holds the positions up to this many steps from the route. */
    radius: number;
    /** Positions in the whole graph, or as many as were counted. */
    positions: number;
    /** Whether all were counted. If not, distances are those of routes within the part. */
    exact: boolean;
  };
}

interface MapSize {
  /** The most positions and edges of a graph that is given whole. */
  positions: number;
  edges: number;
  /** The most positions in a part. It is exceeded only if the route and its direct neighbours are more. */
  part: number;
}

const MOST_RADIUS = 1000;
/** Enough to count far more positions than can be drawn. */
const COUNTING_MB = 8;

function mapOf(plan: ShopPlan, listed: Listing, measured?: Listing): ShopMap {
  const graph = graphOf(plan, listed, (other) => other as ShopPlan, measured?.space);
  const bounds = new Int32Array(graph.positions);
  listed.space?.copyBounds(bounds);
  return { graph, oneWayEdges: listed.space?.oneWayEdges() ?? 0, bounds };
}

async function radiusFor(plan: ShopPlan, route: readonly ShopPlan[], most: number): Promise<number> {
  const { layers } = await countLayers(plan, MOST_RADIUS, { memoryLimitMb: COUNTING_MB }, route);
  let total = 0;
  return Math.max(1, layers.filter((layer) => (total += layer) <= most).length - 1);
}

/** The whole graph, or else the neighbourhood of the positions that `routeOf` gives. The limits are for the whole. */
export async function openMap(
  plan: ShopPlan,
  routeOf: () => Promise<readonly ShopPlan[]>,
  size: MapSize,
  options: Options,
): Promise<ShopMap> {
  const whole = await listPositions(plan, { withEdges: true }, options);
  const { positions } = whole.stats;
  const exact = !whole.stoppedBy;
  if (exact && positions <= size.positions && (whole.space?.edges() ?? 0) <= size.edges)
    return mapOf(plan, whole);
  try {
    if (!exact) whole.close();
    const route = await routeOf();
    const radius = await radiusFor(plan, route, size.part);
    const near = await listPositions(plan, { depth: radius, alsoFrom: route, withEdges: true }, {});
    return { ...mapOf(plan, near, exact ? whole : undefined), part: { radius, positions, exact } };
  } finally {
    whole.close();
  }
}
