import type { StopCause } from '../model/common-types.js';
import { type Engine, recoverFromAbort } from './load.js';
import type { Limits } from './options.js';
import type { Solver } from './solver.js';

const SLICE_MS = 12;

let lastTurn = Promise.resolve();

/** Concurrent searches queue up, so that the event loop runs between any two slices. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(nextTask);
  return lastTurn;
}

/** A timer would do, but browsers hold one back for 4 ms, and far longer in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') {
      setImmediate(resolve);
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
  while (!signal?.aborted) {
    try {
      const status = search.advance(Math.min(SLICE_MS, deadline - performance.now()), memoryLimitBytes);
      if (status !== 'running') return status === 'full' ? 'memory' : undefined;
    } catch (error) {
      if (recoverFromAbort(engine, error)) return 'memory';
      throw error;
    }
    afterSlice();
    if (performance.now() >= deadline) return 'time';
    await nextTurn();
  }
  return 'abort';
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
