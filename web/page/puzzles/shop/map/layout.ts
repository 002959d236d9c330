// Places positions so that distance on the page follows distance in the graph, which is what shows its rooms,
// corridors and symmetry. Pivot MDS gives the outline, and sparse stress (Ortmann, Klimenta and Brandes) the detail.
import type { Adjacency } from './adjacency.js';
import { choosePivots, type Pivots } from './pivots.js';
import { principalAxes } from './scaling.js';

/** In units of one step. */
export interface GraphLayout {
  x: Float32Array;
  y: Float32Array;
}

// These were chosen by eye, on Klotskis and Rush Hour cards.
const PIVOTS = 40;
/** How much the pivots' pull counts beside that of a position's neighbours. */
const PIVOT_WEIGHT = 0.05;
/** The number of rounds times the number of positions. Fixing it keeps the time about the same for any graph. */
const EFFORT = 300_000;
const [LEAST_ROUNDS, MOST_ROUNDS] = [6, 60];
/** Positions with the same distances to all pivots start this far apart. */
const JITTER = 0.1;

function inSteps({ x, y }: GraphLayout, { positions, distances }: Pivots): GraphLayout {
  let [steps, drawn] = [0, 0];
  for (const position of positions) {
    positions.forEach((other, pivot) => {
      steps += distances[position * positions.length + pivot];
      drawn += Math.hypot(x[position] - x[other], y[position] - y[other]);
    });
  }
  const scale = drawn > 0 ? steps / drawn : 1;
  return {
    x: x.map((value, position) => value * scale + JITTER * Math.cos(position * position)),
    y: y.map((value, position) => value * scale + JITTER * Math.sin(position * position)),
  };
}

/** A number for each position. Positions in the same unit square of the layout get the same number. */
export function squaresOf({ x, y }: GraphLayout): Int32Array {
  return new Int32Array(x.length).map((_, at) => (Math.floor(x[at]) << 15) + Math.floor(y[at]));
}

const areaOf = (points: GraphLayout): number => new Set(squaresOf(points)).size;

/**
 * Plots the first principal axis against the second or the third, whichever covers more area. In the other view, one
 * mirror half of a graph may lie right behind the other half.
 */
function outline(pivots: Pivots): GraphLayout {
  const [x, ...others] = principalAxes(pivots, 3);
  const [second, third] = others.map((y) => inSteps({ x, y }, pivots));
  return areaOf(third) > areaOf(second) ? third : second;
}

/** Moves each position to the weighted mean of where its neighbours and the pivots would have it. */
function relax(
  { x, y }: GraphLayout,
  { first, ends }: Adjacency,
  { positions, distances, regions }: Pivots,
): void {
  const count = positions.length;
  const pivotX = Float32Array.from(positions, (position) => x[position]);
  const pivotY = Float32Array.from(positions, (position) => y[position]);
  for (let position = 0; position < x.length; position++) {
    const ownX = x[position];
    const ownY = y[position];
    let sumX = 0;
    let sumY = 0;
    let weights = 0;
    for (let pivot = 0; pivot < count; pivot++) {
      const distance = distances[position * count + pivot];
      if (distance === 0) continue;
      // A pivot's weight is the size of its region, capped at the number of positions that fit within this distance.
      const weight = PIVOT_WEIGHT * Math.min(1, regions[pivot] / (distance * distance));
      const dx = ownX - pivotX[pivot];
      const dy = ownY - pivotY[pivot];
      const stretch = distance / Math.sqrt(dx * dx + dy * dy + 1e-9);
      sumX += weight * (pivotX[pivot] + dx * stretch);
      sumY += weight * (pivotY[pivot] + dy * stretch);
      weights += weight;
    }
    for (let arc = first[position]; arc < first[position + 1]; arc++) {
      const dx = ownX - x[ends[arc]];
      const dy = ownY - y[ends[arc]];
      const stretch = 1 / Math.sqrt(dx * dx + dy * dy + 1e-9);
      sumX += x[ends[arc]] + dx * stretch;
      sumY += y[ends[arc]] + dy * stretch;
      weights++;
    }
    if (weights === 0) continue;
    x[position] = sumX / weights;
    y[position] = sumY / weights;
  }
}

/** The graph must be connected, with every edge both ways. The same graph always gets the same points. */
export function layOut(graph: Adjacency): GraphLayout {
  const pivots = choosePivots(graph, PIVOTS);
  const points = outline(pivots);
  const rounds = Math.min(MOST_ROUNDS, Math.max(LEAST_ROUNDS, EFFORT / graph.positions));
  for (let round = 0; round < rounds; round++) relax(points, graph, pivots);
  return points;
}
