// The marks that are drawn over the graph. They take priority under the pointer.
import { type Camera, placeOf } from './camera.js';
import type { MapData } from './map-data.js';

/** In `route` and `trail`, -1 stands for a position that is off the map. */
export interface Marks {
  /** The positions on the solver's route. */
  route: readonly number[];
  /** The positions on the user's own steps. */
  trail: readonly number[];
  here?: number;
  pointedAt?: number;
}

interface Landmark {
  name: 'Start' | 'Goal';
  position: number;
  /** How far below its dot the name stands, in pixels. */
  labelShift: number;
}

/** In pixels. */
const LABEL = { halfWidth: 16, halfHeight: 7 };

export function landmarksOf({ route }: Marks): Landmark[] {
  const start: Landmark = { name: 'Start', position: 0, labelShift: -20 };
  const end = route.length > 1 ? route[route.length - 1] : -1;
  return end < 0 ? [start] : [{ name: 'Goal', position: end, labelShift: 20 }, start];
}

/**
 * The position that a pixel stands for, if any is within `reach` of it. Hundreds may lie under one dot, so what is
 * painted on top comes first: Start and Goal with their names, then the two lines, and then the goals.
 */
export function positionAt(
  map: Pick<MapData, 'x' | 'y' | 'distances'>,
  marks: Marks,
  camera: Camera,
  [across, down]: [number, number],
  reach: number,
): number | undefined {
  function nearest(
    positions: Iterable<number>,
    within: number,
    admits = (position: number) => position >= 0,
  ) {
    let found: number | undefined;
    for (const position of positions) {
      if (!admits(position)) continue;
      const [x, y] = placeOf(map, camera, position);
      const gap = Math.hypot(x - across, y - down);
      if (gap < within) [found, within] = [position, gap];
    }
    return found;
  }
  function isOnLabel({ position, labelShift }: Landmark): boolean {
    const [x, y] = placeOf(map, camera, position);
    return Math.abs(x - across) < LABEL.halfWidth && Math.abs(y + labelShift - down) < LABEL.halfHeight;
  }

  const landmarks = landmarksOf(marks);
  const dots = landmarks.map(({ position }) => position);
  return (
    nearest(dots, reach * 0.7) ??
    landmarks.find(isOnLabel)?.position ??
    nearest([...marks.route, ...marks.trail], reach * 0.3) ??
    nearest(map.x.keys(), reach * 0.2, (position) => map.distances[position] === 0) ??
    nearest(map.x.keys(), reach)
  );
}
