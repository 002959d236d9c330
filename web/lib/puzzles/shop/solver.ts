import type { Engine } from '../../engine/load.js';
import type { Findings, Solver } from '../../engine/solver.js';
import type { ShopPlan, ShopRoute } from '../../model/shop/types.js';
import { writeMoves } from '../../text/move-list.js';
import { explain } from './impossibility.js';
import { labelsOf, stepsIn, withShop } from './spec.js';

export function shopSolver(engine: Engine, plan: ShopPlan): Solver<ShopRoute> {
  const labels = labelsOf(plan.grid);
  const solver = withShop(engine, plan, (shop) => new engine.ShopSolver(shop));
  let best: ShopRoute | undefined;

  function findings(): Findings<ShopRoute> {
    if (solver.bestCost() !== (best?.cost ?? -1)) {
      const steps = stepsIn(solver.bestSteps(), labels);
      best = { cost: steps.length, steps, solution: writeMoves(steps) };
    }
    const proof = solver.proof();
    const involved = proof?.pieces.map((piece) => labels[piece]) ?? [];
    const lowerBound = solver.lowerBound();
    const method = solver.boundByLayers() ? 'layers' : 'bound';
    return {
      positions: solver.positions(),
      peakBytes: solver.peakBytes(),
      lowerBound,
      best,
      impossible: proof && explain(plan, proof.kind, involved),
      provedBy: lowerBound === best?.cost ? method : undefined,
      strategies: { route: solver.routeBy(), bound: solver.boundBy() },
    };
  }

  return {
    advance: (milliseconds, memoryLimitBytes) => solver.advance(milliseconds, memoryLimitBytes),
    findings,
    close: () => solver.delete(),
  };
}
