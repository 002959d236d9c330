import { availableParallelism, totalmem } from 'node:os';
import type { Options } from '../../lib/index.js';
import { complain } from '../output/terminal.js';
import type { Flags } from './flags.js';

export type Limits = Pick<Options, 'timeLimitMs' | 'memoryLimitMb'>;

const USUAL_MB = 1024;
const LEAST_MB = 32;
/** All that WebAssembly can address. */
const MOST_MB = 4096;
/** The memory that a thread needs apart from its search. */
const THREAD_MB = 64;
const SHARE_OF_MACHINE = 3 / 4;

/** Fills in whichever of `--jobs` and `--memory-limit` was not given, so that all the jobs fit the machine together. */
export function fitToMachine({ jobs, memoryLimit, timeLimit }: Flags): { jobs: number; limits: Limits } {
  if (memoryLimit && memoryLimit > MOST_MB)
    complain('sofa-heist: WebAssembly can use at most 4 GB, so --memory-limit is taken as 4GB.');
  // `constrainedMemory` is a container's limit. Without a container it is undefined, 0 or enormous.
  const machineBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const roomMb = (machineBytes / 2 ** 20) * SHARE_OF_MACHINE;
  const shareMb = Math.max(LEAST_MB, roomMb / (jobs ?? 1) - THREAD_MB);
  const memoryLimitMb = Math.min(memoryLimit ?? Math.min(USUAL_MB, shareMb), MOST_MB);
  const jobsThatFit = Math.max(1, Math.floor(roomMb / (memoryLimitMb + THREAD_MB)));
  return {
    jobs: jobs ?? Math.min(availableParallelism(), jobsThatFit),
    limits: { timeLimitMs: timeLimit, memoryLimitMb },
  };
}
