import { faultOf, type Question } from '../input/question.js';
import type { Finding, Limits, Outcome } from './answer.js';
import type { Crew } from './crew.js';
import type { Controls } from './tasks.js';

/** A message to a thread and back costs a third of a Rush Hour card, so quick questions travel in rounds. */
const LARGEST_ROUND = 64;

interface Waiting {
  question: Question;
  onProgress: Controls['onProgress'];
  resolve: (outcome?: Outcome) => void;
}

/** Shares questions out among a crew, oldest first. */
export class QuestionQueue {
  readonly #waiting: Waiting[] = [];
  #running = 0;

  constructor(
    private readonly crew: Crew,
    private readonly request: { command: Finding['command']; limits: Limits },
    private readonly signal: AbortSignal,
  ) {}

  /** Gives nothing if the signal fires before the question's turn. */
  ask(question: Question, onProgress: Controls['onProgress']): Promise<Outcome | undefined> {
    return new Promise((resolve) => {
      this.#waiting.push({ question, onProgress, resolve });
      this.#startRounds(1);
    });
  }

  #startRounds(largest: number): void {
    if (this.signal.aborted) for (const { resolve } of this.#waiting.splice(0)) resolve();
    while (this.#waiting.length > 0 && this.#running < this.crew.size) void this.#runRound(largest);
  }

  async #runRound(largest: number): Promise<void> {
    this.#running++;
    const round = this.#waiting.splice(
      0,
      Math.min(largest, Math.ceil(this.#waiting.length / this.crew.size)),
    );
    const questions = round.map(({ question }) => question);
    const { outcomes, wasSlow } = await this.crew
      .run(
        'answerRound',
        { ...this.request, questions },
        { signal: this.signal, onProgress: round[0].onProgress },
      )
      .catch((error: unknown) => ({ outcomes: [{ fault: faultOf(error) }], wasSlow: true }));
    outcomes.forEach((outcome, index) => round[index].resolve(outcome));
    this.#waiting.unshift(...round.slice(outcomes.length));
    this.#running--;
    this.#startRounds(wasSlow || this.crew.size === 1 ? 1 : LARGEST_ROUND);
  }
}
