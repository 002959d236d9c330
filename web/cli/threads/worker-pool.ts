import { setTimeout } from 'node:timers/promises';
import { MessageChannel } from 'node:worker_threads';
import type { Tinypool } from 'tinypool';
import { type Controls, type Input, type Output, type TaskName, TASKS } from './tasks.js';
import type { TaskMessage } from './worker.js';

/** Starting a thread takes about this long. So none is started until tasks have waited this long in total. */
const THREAD_START_MS = 100;
/** An idle thread runs no timers and collects no garbage, so it must be ended to give its memory back. */
const IDLE_THREAD_MS = 5000;

/** Runs up to `size` tasks at once. The main thread takes a task when it is free, so a small job starts no thread. */
export class WorkerPool {
  #pool?: Promise<Tinypool>;
  #runningHere?: Promise<unknown>;
  #waitedMs = 0;

  constructor(readonly size: number) {}

  async run<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    controls: Controls,
  ): Promise<Output<Name>> {
    while (this.#runningHere && this.#waitedMs < THREAD_START_MS) {
      const since = performance.now();
      await Promise.race([
        this.#runningHere,
        setTimeout(THREAD_START_MS - this.#waitedMs, undefined, { ref: false }),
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
    const { port1: ours, port2: port } = new MessageChannel();
    const stop = () => ours.postMessage('stop');
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    if (onProgress) ours.on('message', onProgress);
    const message: TaskMessage<Name> = { name, input, port, wantsProgress: Boolean(onProgress) };
    try {
      return (await pool.run(message, { transferList: [port] })) as Output<Name>;
    } finally {
      ours.close();
      signal?.removeEventListener('abort', stop);
    }
  }

  async #openPool(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const filename = new URL('worker.js', import.meta.url).href;
    return new Tinypool({ filename, minThreads: 0, maxThreads: this.size - 1, idleTimeout: IDLE_THREAD_MS });
  }
}
