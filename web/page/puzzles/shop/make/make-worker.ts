import { expose } from 'comlink';
import { generate, harden, type ShopPlan } from '../../../../lib/index.js';
import type { Level, Pack } from '../../../../lib/internal.js';
import type { Budget } from '../../../session/session.js';

// A worker serves one job and is then ended, which frees its memory.
const stopper = new AbortController();
const { signal } = stopper;

const api = {
  ping(): void {},

  harden(plan: ShopPlan, budget: Budget, onHarder: (level: Level) => unknown): Promise<Level> {
    let reported: number | undefined;
    return harden(plan, {
      ...budget,
      signal,
      onProgress({ hardest }) {
        if (hardest && hardest.cost !== reported) onHarder(hardest);
        reported = hardest?.cost;
      },
    });
  },

  generate(
    like: ShopPlan,
    costs: number[],
    budget: Budget,
    onMade: (made: number) => unknown,
  ): Promise<Pack> {
    return generate(like, { ...budget, costs, signal, onProgress: ({ made }) => void onMade(made) });
  },

  stop(): void {
    stopper.abort();
  },
};

export type MakeApi = typeof api;

expose(api);
