import { effect } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import { useEffect, useMemo } from 'preact/hooks';
import type { ShopPlan, ShopStep } from '../../../../lib/index.js';
import { search, view } from '../../../app/store.js';
import { AUTOMATIC_BUDGET } from '../../../session/apply-change.js';
import { useAsync } from '../../../app/use-async.js';
import { WorkerClient } from '../../../workers/worker-client.js';
import type { MapData } from './map-data.js';
import type { MapApi } from './map-worker.js';

/** This holds about a million positions. Listing more would take longer, and only a part would be drawn anyway. */
const BUDGET = { ...AUTOMATIC_BUDGET, memoryLimitMb: 96 };

export type MapWorker = WorkerClient<MapApi>;

/** The solver's route, also while the user's own steps are on show. */
export const solverSteps = view(({ doc }) => doc.route?.steps as readonly ShopStep[] | undefined);

function routeOnceSearched(): Promise<readonly ShopStep[]> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (search.value.phase === 'searching') return;
      resolve(solverSteps.peek() ?? []);
      this.dispose();
    });
  });
}

/** Makes a shop's map in a worker, which lasts while the view is shown. Give the view a key for each plan. */
export function useMap(shop: ShopPlan): { worker: MapWorker; map?: MapData; failure?: string } {
  const worker = useMemo(
    () =>
      new WorkerClient<MapApi>(
        () => new Worker(new URL('./map-worker.ts', import.meta.url), { type: 'module' }),
      ),
    [],
  );
  useEffect(() => () => worker.dismiss(), [worker]);
  const open = () => worker.call((api) => api.open(shop, proxy(routeOnceSearched), BUDGET));
  const { value: map, failure } = useAsync(open, [worker]);
  return { worker, map, failure };
}

/** Asks the worker again whenever the inputs change. It never returns an answer for earlier inputs. */
export function useAnswer<Answer>(
  worker: MapWorker,
  ask: (api: Remote<MapApi>) => Promise<Answer> | undefined,
  inputs: unknown[],
): Answer | undefined {
  return useAsync(() => worker.call(async (api) => ask(api)), inputs).value;
}
