// The map in words.
import type { Unit } from '../../../session/puzzle.js';
import { counted, formatNumber, POSITIONS } from '../../../session/words.js';
import { countSwept, isExact, type MapData, type Sweep } from './map-data.js';

const EDGES: Unit = { one: 'edge', many: 'edges' };

export function describeMap(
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
  const which = goals === 1 ? 'One is a goal' : `${formatNumber(goals)} are goals`;
  return `${size} ${which}, and the hardest needs ${counted(distances[hardest], unit)}.`;
}

export function describeDistance(map: MapData, position: number, unit: Unit): string {
  const distance = map.distances[position];
  if (distance === 0) return 'a goal';
  if (distance < 0) return isExact(map) ? 'no way to the goal' : 'no way to the goal on this map';
  return `${isExact(map) ? '' : 'at most '}${counted(distance, unit)} from the goal`;
}

export function describeSweep(map: MapData, sweep: Sweep, unit: Unit): string {
  const { reached, opened } = countSwept(map, sweep);
  const search = `${map.part ? 'On this map, breadth' : 'Breadth'}-first search reaches ${counted(reached, POSITIONS)}`;
  return `${search} within ${counted(sweep.depth, unit)}.${sweep.aStar ? ` A* opens ${formatNumber(opened)} of them.` : ''}`;
}
