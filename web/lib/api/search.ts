import { drive, engineInTurn, type Limits, limitsOf, progressPace } from '../engine/drive.js';
import { type Engine, hasAborted, loadEngine, unlessOutOfMemory } from '../engine/load.js';
import type { Findings, Solver } from '../engine/solver.js';
import type { Outcome, StopCause } from '../model/common-types.js';
import type { Options, Plan, Result, Route } from '../model/types.js';
import { rulesOf } from '../puzzles/rules.js';

/** A search that can be resumed after a limit has stopped it. */
export interface Search {
  /** The time limit counts from this call, and the memory limit may be raised. `count` has no effect here. */
  run(options?: Options): Promise<Result>;
  /** Whether every nearer position was listed, or a bound ruled them out. */
  provedBy(): 'layers' | 'bound' | undefined;
  close(): void;
}

/** The plan must have passed `checkPlan`. */
export async function openSearch(plan: Plan): Promise<Search> {
  await loadEngine();
  let held: { engine: Engine; solver: Solver<Route> } | undefined;
  let findings: Findings<Route> = { positions: 0, peakBytes: 0, lowerBound: 0 };
  let milliseconds = 0;

  async function resume(engine: Engine, limits: Limits, options: Options): Promise<StopCause | undefined> {
    // An abort may leave a solver in an inconsistent state, from which it could prove anything. So it is never resumed.
    if (held?.engine !== engine) {
      const solver = unlessOutOfMemory(engine, () => rulesOf(plan).openSolver(engine, plan));
      if (!solver) return 'memory';
      held = { engine, solver };
    }
    const { solver } = held;
    const isDue = progressPace();
    let reportedCost: number | undefined;
    const stoppedBy = await drive(engine, solver, limits, () => {
      if (!options.onProgress) return;
      const { positions, lowerBound, best } = (findings = solver.findings());
      if (!isDue() && best?.cost === reportedCost) return;
      reportedCost = best?.cost;
      options.onProgress({ positions, lowerBound, ...(best && { best }) });
    });
    const last = unlessOutOfMemory(engine, () => solver.findings());
    findings = last ?? findings;
    return last ? stoppedBy : 'memory';
  }

  async function run(options: Options = {}): Promise<Result> {
    const wasWanted = !options.signal?.aborted;
    const engine = await engineInTurn();
    const limits = limitsOf(options);
    // Skip the set-up of a cancelled search. Its milliseconds add up when one signal stops hundreds of waiting
    // searches.
    const isCalledOff = wasWanted && limits.signal?.aborted;
    const stoppedBy = isCalledOff ? 'abort' : await resume(engine, limits, options);
    milliseconds += performance.now() - limits.started;
    const { positions, peakBytes, strategies } = findings;
    const stats = { positions, milliseconds, peakBytes, ...(strategies && { strategies }) };
    // A puzzle's solver gives routes of its own kind, which the types of the two unions cannot say.
    return { kind: plan.kind, ...outcomeOf(findings, stoppedBy), stats } as Result;
  }

  return {
    run,
    provedBy: () => findings.provedBy,
    close() {
      // An engine that has aborted is left to the garbage collector, so nothing in it needs freeing.
      if (held && !hasAborted(held.engine)) held.solver.close();
      held = undefined;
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
