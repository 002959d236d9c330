import type { ShopPlan, ShopStep } from '../../../../lib/index.js';
import type { DistanceTable } from '../../../session/puzzle.js';
import { WorkerClient } from '../../../workers/worker-client.js';
import { AUTOMATIC_BUDGET } from '../../../session/apply-change.js';
import type { AnalysisApi } from './analysis-worker.js';

export function startAnalysisWorker(): WorkerClient<AnalysisApi> {
  return new WorkerClient(
    () => new Worker(new URL('./analysis-worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** If the table does not fit or its worker dies, every distance is unknown, and the page searches instead. */
export function openTable(plan: ShopPlan): DistanceTable<ShopPlan, ShopStep> {
  const worker = startAnalysisWorker();
  let open = true;
  const close = () => {
    open = false;
    worker.dismiss();
  };
  worker.call((api) => api.explore(plan, AUTOMATIC_BUDGET)).catch(close);
  return {
    distances: async (positions) =>
      open ? worker.call((api) => api.distances(positions.map((board) => board.plan))).catch(() => []) : [],
    close,
  };
}
