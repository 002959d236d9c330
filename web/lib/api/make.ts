import { checkOptions, GENERATE_OPTIONS, HARDEN_OPTIONS } from '../checks/options.js';
import { limitsOf } from '../engine/drive.js';
import { PlanError } from '../model/plan-error.js';
import type { GenerateOptions, HardenOptions, Level, Pack } from '../model/shop/analysis-types.js';
import type { Plan } from '../model/types.js';
import { findHarder } from '../puzzles/shop/harder.js';
import { assemblePack, type AttemptRunner } from '../puzzles/shop/pack.js';
import { checkPieceCount } from '../puzzles/shop/piece-count.js';
import { writePlan } from '../text/write-plan.js';
import { shopOf } from './plan-of.js';
import { openSearch } from './search.js';

const HARDEN_TIME_LIMIT_MS = 10_000;
/** `harden` has no result without the given plan's cost, so that search gets this long whatever the limits. */
const LEAST_PROOF_MS = 150;
const MOST_PROOF_MS = 30_000;

const anySeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** `generate`, with its attempts run where the caller chooses, such as in other threads. */
export async function makePack(
  like: string | Plan,
  options: GenerateOptions,
  runner?: AttemptRunner,
): Promise<Pack> {
  checkOptions(options, GENERATE_OPTIONS);
  const shop = shopOf(like, options, 'made');
  if (options.pieces !== undefined) checkPieceCount(shop, options.pieces, options.costs);
  return assemblePack(
    shop,
    { ...options, costs: [...options.costs], seed: options.seed ?? anySeed() },
    runner,
  );
}

/** Makes a level like the given shop for each of `costs`, in that order. At a limit it resolves with those that it has. */
export function generate(like: string | Plan, options: GenerateOptions): Promise<Pack> {
  return makePack(like, options);
}

/** Tries other layouts of a shop until its time is up, and gives the hardest plan found, which may be the given one. */
export async function harden(plan: string | Plan, options: HardenOptions = {}): Promise<Level> {
  checkOptions(options, HARDEN_OPTIONS);
  const { memoryLimitMb, signal, timeLimitMs = HARDEN_TIME_LIMIT_MS, seed = anySeed() } = options;
  const { deadline } = limitsOf({ timeLimitMs });
  const timeLeft = (): number => Math.max(0, deadline - performance.now());
  const shop = shopOf(plan, options, 'made harder');

  const search = await openSearch(shop);
  let result;
  try {
    result = await search.run({ memoryLimitMb, timeLimitMs: LEAST_PROOF_MS });
    const onProgress = ({ positions }: { positions: number }): void =>
      options.onProgress?.({ positions, lowerBound: 0 });
    if (result.stoppedBy === 'time') {
      result = await search.run({
        memoryLimitMb,
        signal,
        onProgress,
        timeLimitMs: Math.min(timeLeft() / 2, MOST_PROOF_MS),
      });
    }
  } finally {
    search.close();
  }

  // If the given plan's cost is unproven, a level that costs as much as its best known route is at least as hard.
  const cost = result.status === 'impossible' ? -1 : (result.cost ?? Infinity);
  const start = result.stoppedBy
    ? { toBeat: cost - 1 }
    : { given: { plan: writePlan(shop), cost, solution: result.solution ?? '' }, toBeat: cost };
  const hardest =
    start.toBeat < Infinity
      ? await findHarder(shop, start, { ...options, seed, timeLimitMs: timeLeft() })
      : undefined;
  if (hardest) return hardest;
  throw new PlanError(
    'too-large',
    'The cost of this plan was not proven within the limits, and no plan was found that is surely as hard.',
  );
}
