import type { Engine } from '../../engine/load.js';
import type { Findings, Solver } from '../../engine/solver.js';
import type { ClocksPlan, ClocksRoute } from '../../model/clocks/types.js';
import { fewestKeys, pressKeys } from './keys.js';

/** The engine solves equations and searches nothing, so the answer is there at once and no limit applies. */
export function clocksSolver(engine: Engine, plan: ClocksPlan): Solver<ClocksRoute> {
  const keys = fewestKeys(engine, plan);
  if (pressKeys(engine, plan, keys).quarters.some((quarter) => quarter !== 0)) {
    throw new Error('The engine found a route that does not replay.');
  }
  const findings: Findings<ClocksRoute> = {
    positions: keys.length + 1,
    peakBytes: 0,
    lowerBound: keys.length,
    best: { cost: keys.length, steps: keys.map((key) => ({ key })), solution: keys.join(' ') },
    provedBy: 'bound',
  };
  return { advance: () => 'done', findings: () => findings, close: () => undefined };
}
