import { interpolateRgb, piecewise, quantize } from 'd3-interpolate';
import { isOpened, isReached, type MapData, type BfsProgress } from './map-data.js';
import type { Palette } from './palette.js';

/** Positions and edges that are painted alike. */
export interface DrawBatch {
  colour: string;
  /** Roughly how many edges begin within one step of each of its positions. */
  crowd: number;
  /** Its dots show at any zoom. */
  standsOut: boolean;
  positions: number[];
  /** Indexes of their first ends in the map's `edges`. */
  edges: number[];
}

const SHADES = 32;
const [UNREACHED, MUTED, FURTHEST] = [0, 1, 2];
const [GOAL, FRONT] = [FURTHEST + SHADES, FURTHEST + SHADES + 1];
/** The number of levels of crowding. Each is twice as crowded as the one before. */
const TIERS = 8;

/** The batches in painting order: the faint ones, then the rest from far to near, and last the frontier of a sweep. */
export function drawBatchesOf(map: MapData, palette: Palette, bfs?: BfsProgress): DrawBatch[] {
  const { distances, edges, hardest } = map;
  const furthest = hardest === undefined ? 2 : Math.max(distances[hardest], 2);
  function colourOf(position: number): number {
    if (bfs && !isReached(map, bfs, position)) return UNREACHED;
    if (bfs && !isOpened(map, bfs, position)) return MUTED;
    if (bfs && !bfs.aStar && map.depths[position] === bfs.depth) return FRONT;
    const distance = distances[position];
    // If no position can reach a goal, grey would distinguish nothing, so it is not used.
    if (distance < 0) return hardest === undefined ? FURTHEST : MUTED;
    return distance === 0
      ? GOAL
      : FURTHEST + Math.round(((furthest - distance) / (furthest - 1)) * (SHADES - 1));
  }

  const shades = quantize<string>(piecewise(interpolateRgb, palette.ramp), SHADES).reverse();
  const batches = [palette.faint, palette.muted, ...shades, palette.goal, palette.ink].flatMap(
    (colour, index) =>
      Array.from({ length: TIERS }, (_, tier): DrawBatch => ({
        colour,
        crowd: 2 ** tier,
        standsOut: index >= GOAL,
        positions: [],
        edges: [],
      })),
  );
  const own = new Uint16Array(map.positions);
  for (let position = 0; position < map.positions; position++) {
    const tier = Math.min(TIERS - 1, Math.round(Math.log2(Math.max(1, map.crowds[position]))));
    batches[(own[position] = colourOf(position) * TIERS + tier)].positions.push(position);
  }
  for (let at = 0; at < edges.length; at += 2)
    batches[Math.min(own[edges[at]], own[edges[at + 1]])].edges.push(at);
  return batches.filter(({ positions }) => positions.length > 0);
}
