import { drive, engineInTurn } from '../../engine/drive.js';
import { hasAborted, unlessOutOfMemory } from '../../engine/load.js';
import { limitsOf } from '../../engine/options.js';
import type { StopCause } from '../../model/common-types.js';
import type { ShopPlan } from '../../model/shop/types.js';
import type { Options } from '../../model/types.js';
import { writePlan } from '../../text/write-plan.js';
import { furnishedLike } from './furnished.js';
import { labelsOf, withShop } from './spec.js';

/** One try at one level. Unless a limit stops it, its outcome depends on these alone, wherever it runs. */
export interface Attempt {
  like: ShopPlan;
  cost: number;
  seed: number;
  /** Tells it from the other attempts with that seed. */
  number: number;
  /** How long it tries, in the engine's units, which are about one move each. */
  work: number;
}

/** A level, and what is needed to tell whether it can be reached from another. */
export interface Candidate {
  plan: string;
  /** A number for each piece, in rising order, the same for interchangeable ones. */
  kinds: number[];
  /** Hashes of its positions, the first of which stands for it. Empty if they are too many. */
  reach: Uint32Array;
}

export interface AttemptOutcome {
  level?: Candidate;
  positions: number;
  stoppedBy?: StopCause;
}

export type AttemptLimits = Pick<Options, 'timeLimitMs' | 'memoryLimitMb' | 'signal'>;

export async function attemptLevel(
  { like, cost, seed, number, work }: Attempt,
  limits: AttemptLimits,
  onPositions?: (positions: number) => void,
): Promise<AttemptOutcome> {
  const engine = await engineInTurn();
  const maker = unlessOutOfMemory(engine, () =>
    withShop(
      engine,
      like,
      labelsOf(like.grid),
      (shop) => new engine.ShopLevelMaker(shop, cost, seed, number, work),
    ),
  );
  if (!maker) return { positions: 0, stoppedBy: 'memory' };
  try {
    const stoppedBy = await drive(engine, maker, limitsOf(limits), () => onPositions?.(maker.positions()));
    const read = (): AttemptOutcome => {
      const positions = maker.positions();
      if (!maker.hasLevel()) return { positions, stoppedBy };
      const plan = writePlan(furnishedLike(like, maker.level()));
      return { positions, level: { plan, kinds: maker.kinds(), reach: Uint32Array.from(maker.reach()) } };
    };
    return (!hasAborted(engine) && unlessOutOfMemory(engine, read)) || { positions: 0, stoppedBy: 'memory' };
  } finally {
    if (!hasAborted(engine)) maker.delete();
  }
}
