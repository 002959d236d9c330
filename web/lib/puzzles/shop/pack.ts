import { progressPace } from '../../engine/drive.js';
import { limitsOf } from '../../engine/options.js';
import type { StopCause } from '../../model/common-types.js';
import type { GenerateOptions, Pack, ShopPlan } from '../../model/shop/types.js';
import { type Attempt, attemptLevel, type AttemptLimits, type AttemptOutcome, type Find } from './attempt.js';
import { Shelf } from './shelf.js';

/** Runs a pack's attempts, `size` of them at a time. */
export interface AttemptRunner {
  size: number;
  attempt(
    task: Attempt,
    limits: AttemptLimits,
    onPositions: (positions: number) => void,
  ): Promise<AttemptOutcome>;
}

const THIS_THREAD: AttemptRunner = { size: 1, attempt: attemptLevel };

/** About one climb of a Rush Hour layout. A level gets this much more after each failure. */
const WORK = 4_000_000;
/**
 * A round's attempts cannot know of each other's levels, so a small round wastes less, and a large one keeps more
 * cores busy. It has this share of the levels that are next in line, and several attempts at each if they are few.
 */
const SHARE_PER_ROUND = 1 / 4;
const LEAST_ATTEMPTS_PER_ROUND = 6;

interface Turn {
  /** Of its level in the pack. */
  index: number;
  task: Attempt;
  stopper: AbortController;
  outcome?: AttemptOutcome;
}

/**
 * A level that fails goes to the back of the line, so a cost that cannot be made holds up no other for long. A
 * round's attempts are fixed at its start, and judged in that order however they end, so any number of threads makes the same pack.
 */
export async function assemblePack(
  like: ShopPlan,
  options: GenerateOptions & { seed: number },
  runner = THIS_THREAD,
): Promise<Pack> {
  const { costs, seed, memoryLimitMb, signal } = options;
  const { deadline } = limitsOf(options);
  const shelf = new Shelf(costs, Boolean(like.doors?.length));
  const isDue = progressPace();
  let [dealt, positions] = [0, 0];
  let turns: Turn[] = [];
  let stoppedBy: StopCause | undefined = signal?.aborted ? 'abort' : undefined;

  const report = (): void => options.onProgress?.({ positions, lowerBound: 0, made: shelf.filled });
  function stop(cause: StopCause): void {
    stoppedBy ??= cause;
    for (const { stopper } of turns) stopper.abort();
  }

  function deal(): Turn[] {
    const line = shelf.nextInLine();
    const length = Math.max(LEAST_ATTEMPTS_PER_ROUND, Math.ceil(line.length * SHARE_PER_ROUND));
    const leads: Find[] = [];
    return Array.from({ length }, (_, turn) => {
      const index = line[turn % line.length];
      const work = WORK * (1 + shelf.failuresOf(index));
      const lead = shelf.leadFor(index, leads);
      if (lead) leads.push(lead);
      const taken = shelf.taken().filter((hash) => hash !== lead?.hash);
      const task = { like, cost: costs[index], seed, number: dealt++, work, taken, lead };
      return { index, task, stopper: new AbortController() };
    });
  }

  async function run({ task, stopper: { signal: unwanted } }: Turn): Promise<AttemptOutcome> {
    let counted = 0;
    if (unwanted.aborted) return { positions: 0 };
    const count = (soFar: number): void => {
      positions += Math.max(0, soFar - counted);
      counted = soFar;
      if (isDue()) report();
    };
    const timeLimitMs = Math.max(0, deadline - performance.now());
    const outcome = await runner.attempt(task, { timeLimitMs, memoryLimitMb, signal: unwanted }, count);
    count(outcome.positions);
    if (outcome.stoppedBy && !unwanted.aborted) stop(outcome.stoppedBy);
    if (performance.now() >= deadline) stop('time');
    return outcome;
  }

  async function playRound(): Promise<void> {
    const served = new Set<number>();
    let [started, judged] = [0, 0];
    turns = deal();

    function judge({ index, outcome }: Turn): void {
      if (served.has(index) || !outcome || !shelf.offer(index, outcome)) return;
      served.add(index);
      for (const turn of turns) if (turn.index === index) turn.stopper.abort();
      report();
    }
    async function keepWorking(): Promise<void> {
      while (started < turns.length) {
        const turn = turns[started++];
        turn.outcome = await run(turn);
        while (turns[judged]?.outcome) judge(turns[judged++]);
      }
    }
    await Promise.all(Array.from({ length: runner.size }, keepWorking));
  }

  const abort = (): void => stop('abort');
  signal?.addEventListener('abort', abort);
  try {
    while (shelf.filled < costs.length && !stoppedBy) await playRound();
  } finally {
    // After a failure, other attempts may still be running.
    abort();
    signal?.removeEventListener('abort', abort);
  }
  return {
    levels: shelf.levels.flatMap((level, index) => (level ? { plan: level.plan, cost: costs[index] } : [])),
    ...(shelf.filled < costs.length && { stoppedBy }),
  };
}
