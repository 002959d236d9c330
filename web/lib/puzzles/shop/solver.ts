import type { Engine } from '../../engine/load.js';
import type { Findings, Solver } from '../../engine/solver.js';
import type { Proof } from '../../model/common-types.js';
import type { ShopPlan, ShopRoute } from '../../model/shop/types.js';
import { joined } from '../../model/wording.js';
import { writeMoves } from '../../text/shop/move-list.js';
import { labelsOf, stepsIn, withShop } from './spec.js';

export function openSolver(engine: Engine, plan: ShopPlan): Solver<ShopRoute> {
  const labels = labelsOf(plan.grid);
  const solver = withShop(engine, plan, labels, (shop) => new engine.ShopSolver(shop));
  let best: ShopRoute | undefined;

  function findings(): Findings<ShopRoute> {
    if (solver.bestCost() !== (best?.cost ?? -1)) {
      const text = solver.bestSteps();
      if (text === undefined) throw new Error('The engine found a route that does not replay.');
      const steps = stepsIn(text, labels);
      best = { cost: steps.length, steps, solution: writeMoves(steps) };
    }
    const proof = solver.proof();
    const lowerBound = solver.lowerBound();
    const method = solver.boundByLayers() ? 'layers' : 'bound';
    return {
      positions: solver.positions(),
      peakBytes: solver.peakBytes(),
      lowerBound,
      best,
      impossible: proof && explain(plan, proof.kind, proof.pieces.map((piece) => labels[piece]).sort()),
      provedBy: lowerBound === best?.cost ? method : undefined,
    };
  }

  return {
    advance: (milliseconds, memoryLimitBytes) => solver.advance(milliseconds, memoryLimitBytes),
    findings,
    close: () => {
      solver.delete();
    },
  };
}

function explain(plan: ShopPlan, kind: Proof['kind'], involved: string[]): { proof: Proof; reason: string } {
  const hasExit = typeof plan.goal === 'string';
  switch (kind) {
    case 'exhausted':
      return {
        proof: { kind },
        reason: 'Every position that can be reached was tried, and none meets the goal.',
      };
    case 'parity':
      return {
        proof: { kind },
        reason: 'The tiles have the wrong parity, so two of them would have to swap places.',
      };
    case 'unreachable': {
      const who = involved[0] === plan.sofa ? 'The sofa' : involved[0];
      const reason = `${who} could not reach ${hasExit ? 'the exit' : 'its goal'} even with no furniture in the way.`;
      return { proof: { kind }, reason };
    }
    case 'blockade': {
      const pieces = involved.filter((label) => label !== plan.sofa);
      const verb = pieces.length === 1 ? 'walls' : 'wall';
      const reason = hasExit
        ? `${joined(pieces)} alone ${verb} the sofa in.`
        : `The goal cannot be met even with only ${joined(involved)} in the shop.`;
      return { proof: { kind, pieces }, reason };
    }
  }
}
