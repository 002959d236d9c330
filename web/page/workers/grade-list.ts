import type { Plan } from '../../lib/index.js';
import type { Step } from '../session/puzzle.js';
import type { ListGrade } from '../session/session.js';
import { AUTOMATIC_BUDGET } from '../session/apply-change.js';
import type { GradeApi } from './grade-worker.js';
import { WorkerClient } from './worker-client.js';

/** Grades legal steps in a worker of its own, which the signal ends. `optimum` is the plan's, if that is proven. */
export function gradeList(
  plan: Plan,
  steps: readonly Step[],
  optimum: number | undefined,
  signal: AbortSignal,
): Promise<ListGrade> {
  const worker = new WorkerClient<GradeApi>(
    () => new Worker(new URL('./grade-worker.ts', import.meta.url), { type: 'module' }),
  );
  signal.addEventListener('abort', () => worker.dismiss());
  return worker.call((api) => api.grade(plan, steps, { ...AUTOMATIC_BUDGET, optimum }));
}
