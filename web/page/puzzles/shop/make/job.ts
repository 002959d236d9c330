import type { Remote } from 'comlink';
import type { Budget } from '../../../session/session.js';
import { AUTOMATIC_BUDGET } from '../../../session/apply-change.js';
import type { AnalysisApi } from '../analysis/analysis-worker.js';
import { startAnalysisWorker } from '../analysis/distance-table.js';

export interface Job<Outcome> {
  outcome: Promise<Outcome>;
  /** Makes the outcome resolve at once, with what has been found. */
  stop(this: void): void;
}

/** Runs a request in a worker of its own. */
export function startJob<Outcome>(
  seconds: number,
  request: (api: Remote<AnalysisApi>, budget: Budget) => Promise<Outcome>,
): Job<Outcome> {
  const worker = startAnalysisWorker();
  const budget = { ...AUTOMATIC_BUDGET, timeLimitMs: seconds * 1000 };
  let isRunning = true;
  // Leaving the page would end the work, so the browser asks first.
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', askFirst);
  return {
    outcome: worker
      .call((api) => request(api, budget))
      .finally(() => {
        isRunning = false;
        removeEventListener('beforeunload', askFirst);
        worker.dismiss();
      }),
    stop: () => void (isRunning && worker.call((api) => api.stop()).catch(() => undefined)),
  };
}
