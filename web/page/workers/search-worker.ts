import { expose } from 'comlink';
import type { Plan, Progress } from '../../lib/index.js';
import { openSearch, type Search } from '../../lib/internal.js';
import type { Budget, SearchOutcome } from '../session/session.js';

interface OpenSearch {
  search: Promise<Search>;
  stopper?: AbortController;
  running?: Promise<unknown>;
}

let job: OpenSearch | undefined;

async function closeWhenStopped({ search, stopper, running }: OpenSearch): Promise<void> {
  stopper?.abort();
  await Promise.allSettled([running]);
  (await search).close();
}

const api = {
  ping(): void {},

  /** Starts on a plan, or goes on with the present search. */
  run(plan: Plan, budget: Budget, onProgress: (progress: Progress) => unknown): Promise<SearchOutcome> {
    const current = (job ??= { search: openSearch(plan) });
    const { signal } = (current.stopper = new AbortController());
    const running = current.search.then(async (search) => ({
      result: await search.run({ ...budget, signal, onProgress: (progress) => void onProgress(progress) }),
      provedBy: search.provedBy(),
    }));
    current.running = running;
    return running;
  },

  stop(): void {
    job?.stopper?.abort();
  },

  async drop(): Promise<void> {
    const dropped = job;
    job = undefined;
    if (dropped) await closeWhenStopped(dropped);
  },
};

export type SearchApi = typeof api;

expose(api);
