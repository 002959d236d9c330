import { expose } from 'comlink';
import type { ShopStep } from '../../../../lib/index.js';
import { openPositionMap, type PositionMap } from './position-map.js';

// A worker serves one map and is then terminated, which frees its graph.
let map: PositionMap;

const api = {
  ping(): void {},
  open: async (...given: Parameters<typeof openPositionMap>) => (map = await openPositionMap(...given)).data,
  trace: (steps: readonly ShopStep[]) => map.trace(steps),
  around: (done: readonly ShopStep[], preferred?: ShopStep) => map.around(done, preferred),
  wayTo: (position: number, done: readonly ShopStep[]) => map.wayTo(position, done),
};

export type MapApi = typeof api;

expose(api);
