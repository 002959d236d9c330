import { proxy, type Remote } from 'comlink';
import type { Budget } from '../../../session/session.js';
import { AUTOMATIC_BUDGET } from '../../../session/apply-change.js';
import type { AnalysisApi } from '../analysis/analysis-worker.js';
import { startAnalysisWorker } from '../analysis/distance-table.js';

export interface Job<Outcome> {
  outcome: Promise<Outcome>;
  /** Makes the outcome resolve at once, with what has been found. */
  stop(this: void): void;
}

/** Runs a request in a worker of its own. A report that arrives after the outcome is dropped. */
export function startJob<Outcome, Progress>(
  seconds: number,
  request: (
    api: Remote<AnalysisApi>,
    budget: Budget,
    report: (progress: Progress) => void,
  ) => Promise<Outcome>,
  onProgress: (progress: Progress) => void,
): Job<Outcome> {
  const worker = startAnalysisWorker();
  const budget = { ...AUTOMATIC_BUDGET, timeLimitMs: seconds * 1000 };
  let isRunning = true;
  const report = proxy((progress: Progress) => isRunning && onProgress(progress));
  // Leaving the page would end the work, so the browser asks first.
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', askFirst);
  return {
    outcome: worker
      .call((api) => request(api, budget, report))
      .finally(() => {
        isRunning = false;
        removeEventListener('beforeunload', askFirst);
        worker.dismiss();
      }),
    stop: () => void (isRunning && worker.call((api) => api.stop()).catch(() => undefined)),
  };
}
