import { expose } from 'comlink';
import type { Analysis, Options, ShopPlan } from '../../../../lib/index.js';
import { type Atlas, countLayers, type Grid, type Layers, openAtlas } from '../../../../lib/internal.js';
import type { Budget } from '../../../session/session.js';

type OnCount = (positions: number) => unknown;

// A worker serves one survey and is then ended, which frees its table.
const stopper = new AbortController();
let atlas: Promise<Atlas> | undefined;

function optionsOf(budget: Budget, onCount?: OnCount): Options {
  return { ...budget, signal: stopper.signal, onProgress: ({ positions }) => void onCount?.(positions) };
}

const api = {
  ping(): void {},

  async analyze(plan: ShopPlan, budget: Budget, onCount?: OnCount): Promise<Analysis> {
    atlas = openAtlas(plan, optionsOf(budget, onCount));
    return (await atlas).analysis;
  },

  /** Waits for `analyze` to end. */
  async distances(grids: Grid[]): Promise<(number | undefined)[]> {
    const built = await atlas;
    return grids.map((grid) => built?.distanceOf(grid));
  },

  countLayers(plan: ShopPlan, depth: number, budget: Budget, onCount: OnCount): Promise<Layers> {
    return countLayers(plan, depth, optionsOf(budget, onCount));
  },

  stop(): void {
    stopper.abort();
  },
};

export type SurveyApi = typeof api;

expose(api);
