import { randomInt } from 'node:crypto';
import { type Plan, writePlan } from '../../lib/index.js';
import { type AttemptRunner, type Level, makePack, type Pack } from '../../lib/internal.js';
import type { Flags } from '../arguments/flags.js';
import { fitToMachine, type Limits } from '../arguments/limits.js';
import { catchInterruption, EXIT, raiseExitStatus } from '../exit.js';
import { failed, type Failure } from '../input/question.js';
import { rendererOf } from '../output/renderers.js';
import { ProgressLine, showsProgress } from '../output/progress.js';
import { Reporter } from '../output/reporter.js';
import { complain } from '../output/terminal.js';
import { counted, figure, STOPPED_BY } from '../output/words.js';
import type { Update } from '../threads/tasks.js';
import { WorkerPool } from '../threads/worker-pool.js';
import { plansIn } from './plans.js';

const HARDEN_MS = 10_000;
/** More time does not always help a pack, so its reason says whether it would. */
const LIMITS = { ...STOPPED_BY, time: 'The time limit (--time-limit) stopped the search.' };

interface MakeContext {
  costs: number[];
  pieces?: number;
  limits: Limits;
  seed: number;
  pool: WorkerPool;
  progress: ProgressLine;
  signal: AbortSignal;
}

/** Makes a pack like each plan, or a harder version of it. All the cores work on one plan at a time. */
export async function runMake(command: 'generate' | 'harden', paths: string[], flags: Flags): Promise<void> {
  const signal = catchInterruption();
  const { jobs, limits } = fitToMachine(flags);
  const pool = new WorkerPool(jobs);
  const reporter = new Reporter(flags);
  const { costs = [], pieces, seed = randomInt(2 ** 32) } = flags;

  for await (const { source, plan, otherReadings } of plansIn(paths, flags, reporter, signal)) {
    const progress = new ProgressLine();
    const make = command === 'generate' ? generate : harden;
    const made = await make(plan, { costs, pieces, limits, seed, pool, progress, signal }).catch(failed);
    progress.clear();
    if ('failure' in made) {
      await reporter.refuseWork(source, made.failure);
      continue;
    }
    for (const level of made.levels) await reporter.reportLevel(source, { ...level, otherReadings });
    if (made.stoppedBy) {
      raiseExitStatus(EXIT.stopped);
      complain(`${LIMITS[made.stoppedBy]} ${made.reason}`);
    }
    // Standard output has only plans, so the rest goes to standard error.
    if (command === 'harden') describeHardest(plan, made.levels[0]);
    else if (showsProgress) complain(`The seed was ${seed}.`);
  }
  await pool.close();
}

function generate(
  like: Plan,
  { costs, pieces, limits, seed, pool, progress, signal }: MakeContext,
): Promise<Pack> {
  const attempt: AttemptRunner['attempt'] = (task, { signal, ...left }, onPositions) =>
    pool.run(
      'attempt',
      { task, limits: left },
      { signal, onProgress: showsProgress ? ({ positions }) => onPositions(positions) : undefined },
    );
  return makePack(
    like,
    {
      ...limits,
      costs,
      pieces,
      seed,
      signal,
      onProgress: (update) =>
        progress.update(update, `${figure(update.made)} of ${figure(costs.length)} made`),
    },
    { size: pool.size, attempt },
  );
}

/** Each core searches with a seed of its own, and the hardest plan wins. */
async function harden(
  plan: Plan,
  { limits, seed, pool, progress, signal }: MakeContext,
): Promise<Pack | { failure: Failure }> {
  const { timeLimitMs = HARDEN_MS, memoryLimitMb } = limits;
  const until = Date.now() + timeLimitMs;
  const positions = Array<number>(pool.size).fill(0);
  let hardest = -1;
  const outcomes = await Promise.all(
    positions.map((_, job) => {
      function onProgress(update: Update): void {
        positions[job] = update.positions;
        hardest = Math.max(hardest, update.hardest?.cost ?? -1);
        const all = positions.reduce((a, b) => a + b);
        progress.update(
          { positions: all, lowerBound: 0 },
          hardest < 0 ? undefined : `hardest ${figure(hardest)}`,
        );
      }
      return pool.run(
        'hardenUntil',
        { plan, seed: seed + job, until, memoryLimitMb },
        { signal, onProgress },
      );
    }),
  );
  const levels = outcomes.filter((outcome) => 'cost' in outcome).sort((a, b) => b.cost - a.cost);
  const failures = outcomes.filter((outcome) => 'failure' in outcome);
  return (
    failures.find(({ failure }) => levels.length === 0 || failure.code === 'failed') ?? {
      levels: levels.slice(0, 1),
    }
  );
}

/** A plan that comes back unchanged is always explained. */
function describeHardest(given: Plan, { plan, cost }: Level): void {
  const takes = `takes ${counted(cost, ...rendererOf(given).unit(given))}`;
  if (cost < 0)
    complain('The given plan is impossible, and no layout with a route was found. It is printed unchanged.');
  else if (plan === writePlan(given))
    complain(
      `No layout was found that is harder than the given plan, which ${takes}. It is printed unchanged.`,
    );
  else if (showsProgress) complain(`It ${takes}.`);
}
