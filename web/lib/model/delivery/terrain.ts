import type { Terrain } from './types.js';

const TERRAINS: ReadonlySet<string | undefined> = new Set<Terrain>(['S', 'E', 'W', 'B', '.']);
export const LEGEND = 'S (start), E (end), W (water), B (box) and "." (ground)';

export function isTerrain(cell: string | undefined): cell is Terrain {
  return TERRAINS.has(cell);
}
