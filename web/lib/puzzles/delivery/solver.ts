import type { Engine } from '../../engine/load.js';
import type { Findings, Solver } from '../../engine/solver.js';
import type { DeliveryPlan, DeliveryRoute } from '../../model/delivery/types.js';
import { minutesOf, startOf, walk, withMap } from './map.js';

/** Even the largest map takes much less than one slice, so a single call solves it. */
export function deliverySolver(engine: Engine, plan: DeliveryPlan): Solver<DeliveryRoute> {
  let findings: Findings<DeliveryRoute> | undefined;
  return {
    advance(_milliseconds, memoryLimitBytes) {
      findings ??= search(engine, plan, memoryLimitBytes);
      return findings ? 'done' : 'full';
    },
    findings: () => findings ?? { positions: 0, peakBytes: 0, lowerBound: 0 },
    close: () => undefined,
  };
}

function search(
  engine: Engine,
  plan: DeliveryPlan,
  memoryLimitBytes: number,
): Findings<DeliveryRoute> | undefined {
  return withMap(engine, plan, (map) => {
    const start = startOf(plan);
    const found = map.search(start, true, memoryLimitBytes);
    if (!found) return undefined;
    const { route, minutes, positions, peakBytes } = found;
    if (route === undefined) {
      const reason = 'Water cuts the end off from the start.';
      return { positions, peakBytes, lowerBound: 0, impossible: { proof: { kind: 'unreachable' }, reason } };
    }
    const { steps, obstacle } = walk(map, start, route);
    const cost = minutesOf(steps);
    if (obstacle || cost !== minutes) throw new Error('The engine found a route that does not replay.');
    const best = { cost, steps, solution: route };
    return { positions, peakBytes, lowerBound: cost, best, provedBy: 'layers' };
  });
}
