import { limitsOf, progressPace } from '../../engine/drive.js';
import type { StopCause } from '../../model/common-types.js';
import type { GenerateOptions, Pack } from '../../model/shop/analysis-types.js';
import type { ShopPlan } from '../../model/shop/types.js';
import {
  type Attempt,
  attemptLevel,
  type AttemptLimits,
  type AttemptOutcome,
  type KnownLayout,
} from './attempt.js';
import { PackLevels } from './pack-levels.js';
import { explainShortfall } from './shortfall.js';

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

/** The work of about one hill climb on a Rush Hour layout. A level's attempts get this much more after each failure. */
const WORK = 4_000_000;
/**
 * A round takes this share of the levels that are next in line, with several attempts at each if they are few. Its
 * attempts cannot see each other's levels, so a small round wastes less work, but a large one keeps more cores busy.
 */
const SHARE_PER_ROUND = 1 / 4;
const LEAST_ATTEMPTS_PER_ROUND = 6;
/** With fewer attempts than this, nothing can be said of whether more time would help. */
const LEAST_ATTEMPTS_TO_JUDGE = 6;

interface ScheduledAttempt {
  /** The index of its level in the pack. */
  index: number;
  task: Attempt;
  stopper: AbortController;
  outcome?: AttemptOutcome;
}

/**
 * A level that fails goes to the back of the queue, so a cost that cannot be made does not hold up the others for long.
 * A round's attempts are fixed at its start and judged in that order, whichever ends first. So any number of threads
 * makes the same pack.
 */
export async function assemblePack(
  like: ShopPlan,
  options: GenerateOptions & { seed: number },
  runner = THIS_THREAD,
): Promise<Pack> {
  const { costs, pieces, seed, memoryLimitMb, signal } = options;
  const { started, deadline } = limitsOf(options);
  const levels = new PackLevels(costs, Boolean(like.doors?.length));
  const isDue = progressPace();
  let [scheduled, positions, deepest] = [0, 0, -1];
  let round: ScheduledAttempt[] = [];
  let stoppedBy: StopCause | undefined = signal?.aborted ? 'abort' : undefined;
  // These two are used only to explain why a pack is short.
  let [lastGain, ended] = [started, 0];

  const report = (): void =>
    options.onProgress?.({ positions, lowerBound: 0, made: costs.length - levels.missing.length });
  function stop(cause: StopCause): void {
    stoppedBy ??= cause;
    for (const { stopper } of round) stopper.abort();
  }

  function scheduleRound(): ScheduledAttempt[] {
    const line = levels.nextInLine();
    const length = Math.max(LEAST_ATTEMPTS_PER_ROUND, Math.ceil(line.length * SHARE_PER_ROUND));
    const starts: KnownLayout[] = [];
    return Array.from({ length }, (_, turn) => {
      const index = line[turn % line.length];
      const work = WORK * (1 + levels.failuresOf(index));
      const start = levels.startFor(index, starts);
      if (start) starts.push(start);
      const taken = levels.takenBesides(start);
      const task = { like, cost: costs[index], pieces, seed, number: scheduled++, work, taken, start };
      return { index, task, stopper: new AbortController() };
    });
  }

  async function run({ task, stopper: { signal: unwanted } }: ScheduledAttempt): Promise<AttemptOutcome> {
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
    if (!outcome.stoppedBy) ended++;
    if ((outcome.deepest ?? -1) > deepest) [deepest, lastGain] = [outcome.deepest ?? -1, performance.now()];
    if (outcome.stoppedBy && !unwanted.aborted) stop(outcome.stoppedBy);
    if (performance.now() >= deadline) stop('time');
    return outcome;
  }

  async function runRound(): Promise<void> {
    const served = new Set<number>();
    let [begun, judged] = [0, 0];
    round = scheduleRound();

    function judge({ index, task, outcome }: ScheduledAttempt): void {
      const missing = levels.missing.length;
      if (served.has(index) || !outcome || !levels.offer(index, outcome, task.start)) return;
      if (levels.missing.length < missing) lastGain = performance.now();
      served.add(index);
      for (const other of round) if (other.index === index) other.stopper.abort();
      report();
    }
    async function keepWorking(): Promise<void> {
      while (begun < round.length) {
        const next = round[begun++];
        next.outcome = await run(next);
        while (round[judged]?.outcome) judge(round[judged++]);
      }
    }
    await Promise.all(Array.from({ length: runner.size }, keepWorking));
  }

  const abort = (): void => stop('abort');
  signal?.addEventListener('abort', abort);
  try {
    while (levels.missing.length > 0 && !stoppedBy) await runRound();
  } finally {
    // After a failure, other attempts may still be running.
    abort();
    signal?.removeEventListener('abort', abort);
  }

  const pack = { levels: levels.made.flatMap((made) => made?.level ?? []) };
  const missingCosts = levels.missing.map((index) => costs[index]);
  if (!stoppedBy || missingCosts.length === 0) return pack;
  const wasGaining = ended < LEAST_ATTEMPTS_TO_JUDGE || lastGain > (started + deadline) / 2;
  const { clashedCosts } = levels;
  const shortfall = { stoppedBy, count: like.count, missingCosts, clashedCosts, deepest, wasGaining };
  return { ...pack, stoppedBy, reason: explainShortfall(shortfall) };
}
