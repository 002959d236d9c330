import { expose } from 'comlink';
import type { ShopPlan, ShopStep } from '../../../../lib/index.js';
import type { Budget } from '../../../session/session.js';
import { type Cartographer, openCartographer } from './cartographer.js';
import type { MapData } from './map-data.js';

// A worker serves one map and is then ended, which frees its graph.
let opening: Promise<Cartographer>;

const api = {
  ping(): void {},

  async open(plan: ShopPlan, routeOf: () => Promise<readonly ShopStep[]>, budget: Budget): Promise<MapData> {
    opening = openCartographer(plan, routeOf, budget);
    return (await opening).data;
  },

  planAt: async (position: number) => (await opening).planAt(position),
  trace: async (steps: readonly ShopStep[]) => (await opening).trace(steps),
  around: async (position: number) => (await opening).around(position),
  wayTo: async (position: number, done: readonly ShopStep[]) => (await opening).wayTo(position, done),
};

export type MapApi = typeof api;

expose(api);
