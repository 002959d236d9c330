import type { Proof, Stats } from '../model/common-types.js';

/** A search in the engine, which goes on in short slices so that it can report and be stopped. */
export interface Solver<Route> {
  /** Works for about this long. `full` means that the search cannot go on within the memory limit. */
  advance(milliseconds: number, memoryLimitBytes: number): 'running' | 'done' | 'full';
  /** What is known so far. Once done, there is either a route or an impossibility. */
  findings(): Findings<Route>;
  close(): void;
}

export interface Findings<Route> {
  positions: number;
  peakBytes: number;
  lowerBound: number;
  best?: Route;
  impossible?: { proof: Proof; reason: string };
  provedBy?: 'layers' | 'bound';
  strategies?: Stats['strategies'];
}
