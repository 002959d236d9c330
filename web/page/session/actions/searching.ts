import type { Progress } from '../../../lib/index.js';
import type { Ending, Search, SearchRequest, Session } from '../session.js';
import { searchOf, settle } from '../settle.js';

const ASKED_TIME_MS = 60_000;
const ASKED_MEMORY_MB = 1024;
const MOST_MEMORY_MB = 2048;

type Running = Extract<Search, { phase: 'searching' }>;

/** News of any other request is about another plan, and is not heard. */
function hear(session: Session, request: SearchRequest, next: (running: Running) => Search): Session {
  const { search } = session;
  return search.phase === 'searching' && search.request === request
    ? settle(session, { search: next(search) })
    : session;
}

export function searchProgressed(session: Session, request: SearchRequest, progress: Progress): Session {
  return hear(session, request, (running) => ({ ...running, progress }));
}

/** It has run long enough to be given a Stop button. */
export function searchGrewLong(session: Session, request: SearchRequest): Session {
  return hear(session, request, (running) => ({ ...running, long: true }));
}

export function searchEnded(session: Session, request: SearchRequest, ending: Ending): Session {
  return hear(session, request, () => ({ phase: 'ended', budget: request.budget, ...ending }));
}

export function searchFailed(session: Session, request: SearchRequest, message: string): Session {
  return hear(session, request, () => ({ phase: 'failed', message }));
}

export function holdSearch(session: Session): Session {
  return settle(session, { search: { phase: 'held' } });
}

export function searchAgain(session: Session): Session {
  return settle(session, { search: searchOf(session.work) });
}

export function canKeepSearching({ search }: Session): boolean {
  if (search.phase !== 'ended' || !search.result.stoppedBy) return false;
  return search.result.stoppedBy !== 'memory' || search.budget.memoryLimitMb < MOST_MEMORY_MB;
}

/** Goes on from where a limit stopped the search, with more time and, if that ran out, more memory. */
export function keepSearching(session: Session): Session {
  const { search } = session;
  if (search.phase !== 'ended' || !search.result.stoppedBy) return session;
  const { result } = search;
  const memory = search.budget.memoryLimitMb * (result.stoppedBy === 'memory' ? 2 : 1);
  const memoryLimitMb = Math.min(Math.max(memory, ASKED_MEMORY_MB), MOST_MEMORY_MB);
  const best = result.status === 'feasible' ? result : undefined;
  return settle(session, {
    search: {
      phase: 'searching',
      request: { budget: { timeLimitMs: ASKED_TIME_MS, memoryLimitMb }, resumes: true },
      progress: { positions: result.stats.positions, lowerBound: result.lowerBound, best },
      long: true,
    },
  });
}
