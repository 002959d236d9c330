import type { Progress, Route } from '../../../lib/index.js';
import { conclusionOf, mergeFindings, type Findings } from '../findings.js';
import type { SearchOutcome, SearchState, SearchRequest, Session } from '../session.js';
import { searchOf, applyChange } from '../apply-change.js';
import { amend } from './history.js';

const ASKED_TIME_MS = 60_000;
const ASKED_MEMORY_MB = 1024;
const MOST_MEMORY_MB = 2048;

type Running = Extract<SearchState, { phase: 'searching' }>;

/** Applies a report of the running search. One about any other request is stale, and is ignored. */
function applyReport(
  session: Session,
  request: SearchRequest,
  next: (running: Running) => SearchState,
  news?: Findings,
): Session {
  const { search, doc } = session;
  if (search.phase !== 'searching' || search.request !== request) return session;
  const findings = mergeFindings(doc.findings, news && { ...news, tookLong: search.long });
  return amend(session, { findings, listed: doc.listed || request.resumes }, { search: next(search) });
}

export function searchProgressed(session: Session, request: SearchRequest, progress: Progress): Session {
  const { positions, ...news } = progress;
  // The search's ending follows at once and says how the proof was made, so this report is skipped.
  if (conclusionOf(news)) return session;
  return applyReport(session, request, (running) => ({ ...running, positions }), news);
}

/** Marks the search as having run long enough to need a Stop button. */
export function searchGrewLong(session: Session, request: SearchRequest): Session {
  return applyReport(session, request, (running) => ({ ...running, long: true }));
}

export function findingsIn({ result, provedBy }: SearchOutcome): Findings {
  if (result.status === 'impossible')
    return { lowerBound: 0, impossible: { proof: result.proof, reason: result.reason } };
  const best =
    result.steps && ({ cost: result.cost, steps: result.steps, solution: result.solution } as Route);
  return { best, lowerBound: result.lowerBound, provedBy };
}

export function searchEnded(session: Session, request: SearchRequest, ending: SearchOutcome): Session {
  const { stoppedBy: by, stats } = ending.result;
  const search: SearchState = by
    ? { phase: 'stopped', by, budget: request.budget, positions: stats.positions }
    : { phase: 'idle' };
  return applyReport(session, request, () => search, findingsIn(ending));
}

export function searchFailed(session: Session, request: SearchRequest, message: string): Session {
  return applyReport(session, request, () => ({ phase: 'failed', message }));
}

export function holdSearch(session: Session): Session {
  return applyChange(session, { search: { phase: 'held' } });
}

export function searchAgain(session: Session): Session {
  return applyChange(session, { search: searchOf(session.doc) });
}

export function canKeepSearching({ search }: Session): boolean {
  return (
    search.phase === 'stopped' && (search.by !== 'memory' || search.budget.memoryLimitMb < MOST_MEMORY_MB)
  );
}

/**
 * Resumes a search that a limit stopped, with more time, and with more memory if it ran out of memory. The user waits
 * for this search, so even an example is saved in their list.
 */
export function keepSearching(session: Session): Session {
  const { search } = session;
  if (search.phase !== 'stopped') return session;
  const memory = search.budget.memoryLimitMb * (search.by === 'memory' ? 2 : 1);
  const memoryLimitMb = Math.min(Math.max(memory, ASKED_MEMORY_MB), MOST_MEMORY_MB);
  const request = { budget: { timeLimitMs: ASKED_TIME_MS, memoryLimitMb }, resumes: true };
  const resumed: SearchState = { phase: 'searching', request, positions: search.positions, long: true };
  return amend(session, { listed: true }, { search: resumed });
}
