import { progressPace } from '../../engine/drive.js';
import { limitsOf } from '../../engine/options.js';
import type { StopCause } from '../../model/common-types.js';
import type { GenerateOptions, Pack, ShopPlan } from '../../model/shop/types.js';
import { type Attempt, attemptLevel, type AttemptLimits, type AttemptOutcome } from './attempt.js';
import { Shelf } from './shelf.js';

/** Whoever runs a pack's attempts, `size` of them at a time. */
export interface Crew {
  size: number;
  attempt(
    task: Attempt,
    limits: AttemptLimits,
    onPositions: (positions: number) => void,
  ): Promise<AttemptOutcome>;
}

const THIS_THREAD: Crew = { size: 1, attempt: attemptLevel };

/** About one climb of a Rush Hour layout. Each round's attempts get this much more than the last's. */
const WORK_PER_ROUND = 4_000_000;

/** An attempt that has been started. Round after round, each level that is missing gets one. */
interface Turn {
  /** The round times the number of levels, plus the level's index. */
  number: number;
  stopper: AbortController;
  positions: number;
  outcome?: AttemptOutcome;
}

/**
 * Attempts may end in any order, but are judged by their numbers, and one that a single thread would not have started
 * is ignored. So any crew makes the same pack.
 */
export async function assemblePack(
  like: ShopPlan,
  options: GenerateOptions & { seed: number },
  crew = THIS_THREAD,
): Promise<Pack> {
  const { costs, seed, memoryLimitMb, signal } = options;
  const { deadline } = limitsOf(options);
  const shelf = new Shelf(costs.length, Boolean(like.doors?.length));
  const indexOf = (number: number): number => number % costs.length;
  const unjudged: Turn[] = [];
  const isDue = progressPace();
  let [nextNumber, positions] = [0, 0];
  let stoppedBy: StopCause | undefined;
  let hasFailed = false;

  const stopAll = (): void => unjudged.forEach(({ stopper }) => stopper.abort());
  const report = (): void => options.onProgress?.({ positions, lowerBound: 0, made: shelf.filled });

  function judge({ number, outcome }: Turn): void {
    const verdict = outcome?.level && shelf.offer(indexOf(number), outcome.level);
    if (verdict === 'taken') {
      for (const turn of unjudged) if (indexOf(turn.number) === indexOf(number)) turn.stopper.abort();
      report();
    } else if (verdict === 'swapped') {
      // The later turns were dealt while other levels were missing.
      stopAll();
      unjudged.length = 0;
      nextNumber = number + 1;
    }
  }

  async function takeTurn(): Promise<void> {
    while (shelf.levels[indexOf(nextNumber)]) nextNumber++;
    const number = nextNumber++;
    const turn: Turn = { number, stopper: new AbortController(), positions: 0 };
    unjudged.push(turn);
    const count = (soFar: number): void => {
      positions += Math.max(0, soFar - turn.positions);
      turn.positions = soFar;
      if (isDue()) report();
    };
    const work = WORK_PER_ROUND * (1 + Math.floor(number / costs.length));
    const limits = {
      timeLimitMs: Math.max(0, deadline - performance.now()),
      memoryLimitMb,
      signal: turn.stopper.signal,
    };
    const outcome = await crew.attempt(
      { like, cost: costs[indexOf(number)], seed, number, work },
      limits,
      count,
    );
    turn.outcome = outcome;
    count(outcome.positions);
    if (!turn.stopper.signal.aborted) stoppedBy ??= outcome.stoppedBy;
    while (unjudged[0]?.outcome) judge(unjudged.shift()!);
  }

  async function keepWorking(): Promise<void> {
    try {
      while (shelf.filled < costs.length && !hasFailed && !stoppedBy && !signal?.aborted) {
        await takeTurn();
        if (performance.now() >= deadline) stoppedBy ??= 'time';
      }
    } catch (error) {
      hasFailed = true;
      throw error;
    } finally {
      stopAll();
    }
  }

  signal?.addEventListener('abort', stopAll);
  try {
    await Promise.all(Array.from({ length: crew.size }, keepWorking));
  } finally {
    signal?.removeEventListener('abort', stopAll);
  }
  return {
    levels: shelf.levels.flatMap((level, index) => (level ? { plan: level.plan, cost: costs[index] } : [])),
    ...(shelf.filled < costs.length && { stoppedBy: stoppedBy ?? 'abort' }),
  };
}
