import { proxy } from 'comlink';
import type { Plan, Progress } from '../../lib/index.js';
import type { SearchRunner } from '../session/distances.js';
import type { Budget, SearchOutcome } from '../session/session.js';
import { WorkerClient } from './worker-client.js';
import type { SearchApi } from './search-worker.js';

/** Past either of these, the worker holds enough memory to be worth replacing. */
const LARGE_BYTES = 64 * 2 ** 20;
const LARGE_POSITIONS = 1_000_000;

/** One search at a time, in a worker. */
export class Searcher implements SearchRunner {
  private readonly worker = new WorkerClient<SearchApi>(
    () => new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' }),
  );
  /** Identifies the search that the worker holds, so that messages from an earlier one are ignored. */
  private held?: object;
  private large = false;

  /**
   * Searches the plan, or resumes the last run if a limit stopped it. Call `drop` before searching another plan.
   * Resolves with nothing if the search is dropped meanwhile.
   */
  async run(
    plan: Plan,
    budget: Budget,
    onProgress?: (progress: Progress) => void,
  ): Promise<SearchOutcome | undefined> {
    const held = (this.held ??= {});
    let running = true;
    const report = proxy((progress: Progress) => {
      if (!running || this.held !== held) return;
      this.large ||= progress.positions > LARGE_POSITIONS;
      onProgress?.(progress);
    });
    try {
      const ending = await this.worker.call((api) => api.run(plan, budget, report));
      this.large ||= ending.result.stats.peakBytes > LARGE_BYTES;
      if (this.held !== held) return undefined;
      if (!ending.result.stoppedBy) this.drop();
      return ending;
    } catch (error) {
      if (this.held !== held) return undefined;
      this.close();
      throw error;
    } finally {
      running = false;
    }
  }

  /** Makes the run end with what it has. */
  stop(): void {
    if (this.held) this.tell((api) => api.stop());
  }

  drop(): void {
    if (this.large) this.close();
    else if (this.held) this.tell((api) => api.drop());
    this.held = undefined;
  }

  close(): void {
    this.held = undefined;
    this.large = false;
    this.worker.dismiss();
  }

  /** A failure is ignored here, because `run` reports a worker that has died. */
  private tell(request: Parameters<WorkerClient<SearchApi>['call']>[0]): void {
    this.worker.call(request).catch(() => undefined);
  }
}
