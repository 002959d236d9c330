import type { StopCause } from '../model/common-types.js';
import type { Options } from '../model/types.js';
import { type Engine, hasAborted, loadEngine, releaseIfLarge, unlessOutOfMemory } from './load.js';
import type { Solver } from './solver.js';
import { checkVectors } from './vector-check.js';

const SLICE_MS = 12;
const DEFAULT_TIME_LIMIT_MS = 30_000;
const DEFAULT_MEMORY_LIMIT_MB = 1024;

export interface Limits {
  /** Both on the clock of `performance.now()`. */
  started: number;
  deadline: number;
  memoryLimitBytes: number;
  signal?: AbortSignal;
}

/** Starts the clock. The options must have passed `checkOptions`. */
export function limitsOf({
  timeLimitMs = DEFAULT_TIME_LIMIT_MS,
  memoryLimitMb = DEFAULT_MEMORY_LIMIT_MB,
  signal,
}: Options): Limits {
  const started = performance.now();
  return { started, deadline: started + timeLimitMs, memoryLimitBytes: memoryLimitMb * 2 ** 20, signal };
}

let lastTurn = Promise.resolve();

/** Concurrent searches queue up, so that the event loop runs between any two slices. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(nextTask);
  return lastTurn;
}

/**
 * Resolves with the engine when it is the caller's turn to set up a search and run its first slice. The wait does not
 * count against the time limit, or the last of many easy plans would never get a slice.
 */
export async function engineInTurn(): Promise<Engine> {
  // Load before queueing, or all the callers who waited for the engine would start in the same task.
  const engine = await loadEngine();
  await nextTurn();
  return hasAborted(engine) ? loadEngine() : engine;
}

// This is captured once, so that a test which fakes timers later does not stall every search.
const immediately = typeof setImmediate === 'function' ? setImmediate : undefined;

/** A timer is not used, because browsers delay it by 4 ms, and by far more in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (immediately) {
      immediately(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Runs a search in slices, calling `afterSlice` between them. Resolves with the limit that stopped it, if any. */
export async function drive(
  engine: Engine,
  search: Pick<Solver<unknown>, 'advance'>,
  { deadline, memoryLimitBytes, signal }: Limits,
  afterSlice: () => void,
): Promise<StopCause | undefined> {
  try {
    while (!signal?.aborted) {
      const status = unlessOutOfMemory(engine, () => {
        const status = search.advance(Math.min(SLICE_MS, deadline - performance.now()), memoryLimitBytes);
        checkVectors();
        if (status === 'running') afterSlice();
        return status;
      });
      if (status !== 'running') return status === 'done' ? undefined : 'memory';
      if (performance.now() >= deadline) return 'time';
      await nextTurn();
    }
    return 'abort';
  } finally {
    releaseIfLarge(engine);
  }
}

/** Returns a function that gives true on its first call, and after that at most every 100 ms. */
export function progressPace(): () => boolean {
  let due = 0;
  return () => {
    const now = performance.now();
    if (now < due) return false;
    due = now + 100;
    return true;
  };
}
