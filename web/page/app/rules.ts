// A module of its own, so that the engine's code is loaded on demand.
import { joinSteps, loadEngine, rulesOf, traceSteps, withoutLastDetours } from '../../lib/internal.js';
import type { MoveRules } from '../session/session.js';

export async function openRules(): Promise<MoveRules> {
  const engine = await loadEngine();
  return {
    boardOf: (plan) => rulesOf(plan).boardOf(engine, plan),
    join: (plan, steps) => joinSteps(engine, plan, steps),
    straighten: (plan, steps) => withoutLastDetours(engine, plan, steps),
    trace: (plan, steps) => traceSteps(engine, plan, steps),
  };
}
