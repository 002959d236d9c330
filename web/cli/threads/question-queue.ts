import type { Limits } from '../arguments/limits.js';
import { failed, type Question } from '../input/question.js';
import type { Finding, Outcome } from './answer.js';
import type { WorkerPool } from './worker-pool.js';
import type { Controls } from './tasks.js';

/**
 * Quick questions travel to a thread in chunks. With Tinypool's own queue and one task for each question, the batch
 * benchmark took 15% more processor time, and a batch of trivial plans 70% more.
 */
const LARGEST_CHUNK = 64;

interface Waiting {
  question: Question;
  onProgress: Controls['onProgress'];
  resolve: (outcome?: Outcome) => void;
}

/** Distributes questions among the threads, oldest first. */
export class QuestionQueue {
  readonly #waiting: Waiting[] = [];
  #running = 0;

  constructor(
    private readonly pool: WorkerPool,
    private readonly request: { command: Finding['command']; limits: Limits },
    private readonly signal: AbortSignal,
  ) {}

  /** Resolves with nothing if the signal is aborted before the question's turn. */
  ask(question: Question, onProgress: Controls['onProgress']): Promise<Outcome | undefined> {
    return new Promise((resolve) => {
      this.#waiting.push({ question, onProgress, resolve });
      this.#startChunks(1);
    });
  }

  #startChunks(largest: number): void {
    if (this.signal.aborted) for (const { resolve } of this.#waiting.splice(0)) resolve();
    while (this.#waiting.length > 0 && this.#running < this.pool.size) void this.#runChunk(largest);
  }

  async #runChunk(largest: number): Promise<void> {
    this.#running++;
    const chunk = this.#waiting.splice(
      0,
      Math.min(largest, Math.ceil(this.#waiting.length / this.pool.size)),
    );
    const questions = chunk.map(({ question }) => question);
    const { outcomes, wasSlow } = await this.pool
      .run(
        'answerChunk',
        { ...this.request, questions },
        { signal: this.signal, onProgress: chunk[0].onProgress },
      )
      .catch((error: unknown) => ({ outcomes: [failed(error)], wasSlow: true }));
    outcomes.forEach((outcome, index) => chunk[index].resolve(outcome));
    this.#waiting.unshift(...chunk.slice(outcomes.length));
    this.#running--;
    this.#startChunks(wasSlow || this.pool.size === 1 ? 1 : LARGEST_CHUNK);
  }
}
