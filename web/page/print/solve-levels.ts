import { findingsIn } from '../session/actions/searching.js';
import { puzzleKeyOf } from '../session/drawing.js';
import { conclusionOf, type Findings, mergeFindings } from '../session/findings.js';
import { AUTOMATIC_BUDGET } from '../session/apply-change.js';
import { Searcher } from '../workers/searcher.js';
import type { PrintedLevel } from './levels.js';

/** Results by the plan's key, so that no level is searched again when the range changes. */
export type Searched = Map<string | undefined, Findings>;

/** Searches each level that has no proven answer yet. `onProgress` is told how many levels are done. */
export async function solveLevels(
  levels: readonly PrintedLevel[],
  searched: Searched,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<PrintedLevel[]> {
  const searcher = new Searcher();
  signal.addEventListener('abort', () => searcher.close());
  try {
    for (const [index, { drawing, findings }] of levels.entries()) {
      onProgress(index);
      if (drawing.fault || conclusionOf(findings) || searched.has(puzzleKeyOf(drawing))) continue;
      const outcome = await searcher.run(drawing.plan, AUTOMATIC_BUDGET);
      signal.throwIfAborted();
      searcher.drop();
      if (outcome) searched.set(puzzleKeyOf(drawing), findingsIn(outcome));
    }
  } finally {
    searcher.close();
  }
  return levels.map((level) => ({
    ...level,
    findings: mergeFindings(level.findings, searched.get(puzzleKeyOf(level.drawing))),
  }));
}
