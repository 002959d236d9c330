// The map in words.
import type { Unit } from '../../../session/puzzle.js';
import { counted, formatNumber, POSITIONS } from '../../../session/words.js';
import { countReached, hasExactDistances, type MapData, type BfsProgress } from './map-data.js';

const EDGES: Unit = { one: 'edge', many: 'edges' };

const DIRECTED = 'Edges are directed, as a step cannot always be taken back: zoom in to see their arrows.';

export function describeMap(map: MapData, unit: Unit, hasRoute: boolean): string {
  const extent = describeExtent(map, unit, hasRoute);
  return map.isDirected ? `${extent} ${DIRECTED}` : extent;
}

function describeExtent(
  { positions, edges, distances, goals, hardest, part }: MapData,
  unit: Unit,
  hasRoute: boolean,
): string {
  if (part) {
    const all = `${part.exact ? '' : 'At least '}${counted(part.positions, POSITIONS)}`;
    const shown = `${formatNumber(positions)} within ${counted(part.radius, unit)} of the ${hasRoute ? 'route' : 'start'}`;
    return `${all} are too many to draw, so these are the ${shown}.${part.exact ? '' : ' Distances are by way of these alone.'}`;
  }
  const size = `${counted(positions, POSITIONS)} and ${counted(edges.length / 2, EDGES)}.`;
  if (hardest === undefined) return `${size} None is a goal.`;
  const deadEnds = distances.filter((distance) => distance < 0).length;
  const which = goals === 1 ? 'One is a goal' : `${formatNumber(goals)} are goals`;
  return `${size} ${which}, and the hardest needs ${counted(distances[hardest], unit)}.${deadEnds > 0 ? ` From ${formatNumber(deadEnds)}, in grey, the goal is out of reach.` : ''}`;
}

export function describeDistance(map: MapData, position: number, unit: Unit): string {
  const distance = map.distances[position];
  if (distance === 0) return 'a goal';
  if (distance < 0) return hasExactDistances(map) ? 'no way to the goal' : 'no way to the goal on this map';
  return `${hasExactDistances(map) ? '' : 'at most '}${counted(distance, unit)} from the goal`;
}

export function describeBfs(map: MapData, bfs: BfsProgress, unit: Unit): string {
  const { reached, opened } = countReached(map, bfs);
  const search = `${map.part ? 'On this map, breadth' : 'Breadth'}-first search reaches ${counted(reached, POSITIONS)}`;
  return `${search} within ${counted(bfs.depth, unit)}.${bfs.aStar ? ` A* opens ${formatNumber(opened)} of them.` : ''}`;
}
