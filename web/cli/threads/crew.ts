import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { Tinypool } from 'tinypool';
import type { Progress } from '../../lib/index.js';
import { type Controls, type Input, type Output, type TaskName, TASKS } from './tasks.js';
import type { Order } from './worker.js';

/** About what it takes to start a thread. Until tasks have waited this long for each other, none is started. */
const PATIENCE_MS = 100;
const IDLE_THREAD_MS = 60_000;

/** Runs tasks, of which it may be given `size` at once. The main thread comes first, so that a small job pays for no other. */
export class Crew {
  #pool?: Promise<Tinypool>;
  #runningHere?: Promise<unknown>;
  #waitedMs = 0;
  #orders = 0;
  readonly #spareStops: Int32Array[] = [];

  constructor(readonly size = availableParallelism()) {}

  async run<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    controls: Controls,
  ): Promise<Output<Name>> {
    while (this.#runningHere && this.#waitedMs < PATIENCE_MS) {
      const since = performance.now();
      await Promise.race([
        this.#runningHere,
        setTimeout(PATIENCE_MS - this.#waitedMs, undefined, { ref: false }),
      ]);
      this.#waitedMs += performance.now() - since;
    }
    if (this.#runningHere) return this.#runInPool(name, input, controls);
    return (this.#runningHere = TASKS[name](input, controls).finally(() => (this.#runningHere = undefined)));
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
  }

  async #runInPool<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    { signal, onProgress }: Controls,
  ): Promise<Output<Name>> {
    const pool = await (this.#pool ??= this.#openPool());
    const stop = this.#spareStops.pop() ?? new Int32Array(new SharedArrayBuffer(4));
    const relayStop = () => Atomics.store(stop, 0, signal?.aborted ? 1 : 0);
    relayStop();
    signal?.addEventListener('abort', relayStop);
    const channel = onProgress && new BroadcastChannel(`order ${this.#orders++}`);
    if (channel) channel.onmessage = ({ data }: MessageEvent<Progress>) => onProgress(data);
    try {
      return (await pool.run({
        name,
        input,
        stop,
        channel: channel?.name,
      } satisfies Order<Name>)) as Output<Name>;
    } finally {
      channel?.close();
      signal?.removeEventListener('abort', relayStop);
      this.#spareStops.push(stop);
    }
  }

  async #openPool(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const filename = new URL('worker.js', import.meta.url).href;
    return new Tinypool({ filename, minThreads: 1, maxThreads: this.size - 1, idleTimeout: IDLE_THREAD_MS });
  }
}
