import { drive, progressPace } from '../engine/drive.js';
import { loadEngine } from '../engine/load.js';
import { limitsOf } from '../engine/options.js';
import type { Findings } from '../engine/solver.js';
import type { Outcome, StopCause } from '../model/common-types.js';
import type { Options, Plan, Result, Route } from '../model/types.js';
import { rulesOf } from '../puzzles/rules.js';

/** A search that can be taken up again after a limit has stopped it. */
export interface Search {
  /** The time limit counts from this call, and the memory limit may be raised. `count` has no effect here. */
  run(options?: Options): Promise<Result>;
  /** Whether every nearer position was listed, or a bound ruled them out. */
  provedBy(): 'layers' | 'bound' | undefined;
  close(): void;
}

/** The plan must have passed `checkPlan`. */
export async function openSearch(plan: Plan): Promise<Search> {
  const engine = await loadEngine();
  const solver = rulesOf(plan).openSolver(engine, plan);
  let milliseconds = 0;
  let closed = false;

  async function run(options: Options = {}): Promise<Result> {
    const limits = limitsOf(options);
    const isDue = progressPace();
    let reportedCost: number | undefined;
    const stoppedBy = await drive(engine, solver, limits, () => {
      if (!options.onProgress) return;
      const { positions, lowerBound, best } = solver.findings();
      if (!isDue() && best?.cost === reportedCost) return;
      reportedCost = best?.cost;
      options.onProgress({ positions, lowerBound, ...(best && { best }) });
    });
    const findings = solver.findings();
    milliseconds += performance.now() - limits.started;
    const stats = { positions: findings.positions, milliseconds, peakBytes: findings.peakBytes };
    // A puzzle's solver gives routes of its own kind, which the types of the two unions cannot say.
    return { kind: plan.kind, ...outcomeOf(findings, stoppedBy), stats } as Result;
  }

  return {
    run,
    provedBy: () => solver.findings().provedBy,
    close() {
      if (!closed) solver.close();
      closed = true;
    },
  };
}

function outcomeOf({ best, lowerBound, impossible }: Findings<Route>, stoppedBy?: StopCause): Outcome<Route> {
  if (impossible) return { status: 'impossible', ...impossible };
  if (best && lowerBound >= best.cost) return { status: 'optimal', ...best, lowerBound: best.cost };
  if (!stoppedBy) throw new Error('The engine ended a search without an answer.');
  return best
    ? { status: 'feasible', ...best, lowerBound, stoppedBy }
    : { status: 'unknown', lowerBound, stoppedBy };
}
