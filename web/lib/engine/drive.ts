import type { StopCause } from '../model/common-types.js';
import { type Engine, hasAborted, loadEngine, releaseIfLarge, unlessOutOfMemory } from './load.js';
import type { Limits } from './options.js';
import type { Solver } from './solver.js';
import { checkVectors } from './vector-check.js';

const SLICE_MS = 12;

let lastTurn = Promise.resolve();

/** Concurrent searches queue up, so that the event loop runs between any two slices. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(nextTask);
  return lastTurn;
}

/**
 * The engine, once it is the caller's turn to set up a search and run its first slice. The wait is no part of a time
 * limit, or the last of many easy plans would never get a slice.
 */
export async function engineInTurn(): Promise<Engine> {
  // Loaded first, or all who waited for it would start in one task.
  const engine = await loadEngine();
  await nextTurn();
  return hasAborted(engine) ? loadEngine() : engine;
}

// Taken once, so that a test which fakes timers later does not stall every search.
const immediately = typeof setImmediate === 'function' ? setImmediate : undefined;

/** A timer would do, but browsers hold one back for 4 ms, and far longer in a hidden tab. */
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

/** Answers true at once, and then at most every 100 ms. */
export function progressPace(): () => boolean {
  let due = 0;
  return () => {
    const now = performance.now();
    if (now < due) return false;
    due = now + 100;
    return true;
  };
}
