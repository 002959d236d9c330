import { wrap, type Remote } from 'comlink';

const PING_EVERY_MS = 1000;
const MOST_MISSED_PINGS = 8;

/**
 * A worker that starts when first called, and whose calls fail instead of hanging when it dies.
 * WebAssembly memory never shrinks, so the way to give it back is `dismiss`.
 */
export class WorkerClient<Api extends { ping(): void }> {
  private current?: { worker: Worker; api: Remote<Api>; started: boolean };
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(private readonly createWorker: () => Worker) {}

  call<T>(request: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const current = (this.current ??= this.start());
    const ping = () => (current.api as unknown as { ping(): Promise<void> }).ping();
    return new Promise<T>((resolve, reject) => {
      // A worker that the browser kills sends no event. Missed pings are counted, and not time, since the computer may
      // have slept.
      let missed = 0;
      const watchdog = setInterval(() => {
        if (current.started && ++missed > MOST_MISSED_PINGS)
          this.end(new Error('The solver stopped answering.'));
        else void ping().then(() => (missed = 0));
      }, PING_EVERY_MS);
      const finish = () => {
        clearInterval(watchdog);
        this.waiting.delete(fail);
      };
      const fail = (error: Error) => {
        finish();
        reject(error);
      };
      this.waiting.add(fail);
      request(current.api).then(resolve, fail).finally(finish);
    });
  }

  /** Ends the worker. Calls under way fail, and the next call starts a new one. */
  dismiss(): void {
    this.end(new Error('The answer is no longer wanted.'));
  }

  private start() {
    const worker = this.createWorker();
    const current = { worker, api: wrap<Api>(worker), started: false };
    worker.addEventListener('message', () => (current.started = true), { once: true });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.current === current) this.end(new Error('The solver stopped unexpectedly.'));
    });
    return current;
  }

  private end(reason: Error): void {
    this.current?.worker.terminate();
    this.current = undefined;
    for (const fail of this.waiting) fail(reason);
  }
}
