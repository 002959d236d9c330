import { expose } from 'comlink';
import {
  type Analysis,
  analyze,
  explore,
  generate,
  harden,
  type Options,
  type PositionGraph,
  type ShopPlan,
} from '../../../../lib/index.js';
import { countLayers, type Layers, type Level, type Pack } from '../../../../lib/internal.js';
import type { Budget } from '../../../session/session.js';

/** The levels to make: one for each cost, each with that many pieces if a number is given. */
export interface PackRequest {
  costs: number[];
  pieces?: number;
}

type OnCount = (count: number) => unknown;

// A worker serves one request and is then terminated, which frees its table.
const stopper = new AbortController();
let exploring: Promise<PositionGraph> | undefined;

function optionsOf(budget: Budget, onCount?: OnCount): Options {
  return { ...budget, signal: stopper.signal, onProgress: ({ positions }) => void onCount?.(positions) };
}

const api = {
  ping(): void {},

  analyze(plan: ShopPlan, budget: Budget, onCount: OnCount): Promise<Analysis> {
    return analyze(plan, optionsOf(budget, onCount));
  },

  async explore(plan: ShopPlan, budget: Budget): Promise<void> {
    await (exploring = explore(plan, budget));
  },

  /** Waits for `explore` to end. */
  async distances(plans: ShopPlan[]): Promise<(number | undefined)[]> {
    const graph = await exploring;
    return plans.map((plan) => graph?.distances[graph.positionOf(plan) ?? -1]);
  },

  countLayers(plan: ShopPlan, depth: number, budget: Budget, onCount: OnCount): Promise<Layers> {
    return countLayers(plan, depth, optionsOf(budget, onCount));
  },

  harden(plan: ShopPlan, budget: Budget, onHardest: (level: Level) => unknown): Promise<Level> {
    return harden(plan, {
      ...optionsOf(budget),
      onProgress: ({ hardest }) => void (hardest && onHardest(hardest)),
    });
  },

  generate(like: ShopPlan, request: PackRequest, budget: Budget, onMade: OnCount): Promise<Pack> {
    return generate(like, { ...optionsOf(budget), ...request, onProgress: ({ made }) => void onMade(made) });
  },

  stop(): void {
    stopper.abort();
  },
};

export type AnalysisApi = typeof api;

expose(api);
