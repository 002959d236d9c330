import { drive, engineInTurn } from '../../engine/drive.js';
import type { ShopLevelMaker } from '../../engine/generated/engine.js';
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
  /** The first hashes of levels that it should not make again. */
  taken: number[];
  /** Where to begin, if not at random. */
  lead?: Find;
}

/** A graph that an attempt met, and which might serve another level. */
export interface Find {
  hash: number;
  /** The cost of its hardest position. */
  depth: number;
  /** One of its positions, in the engine's own numbers. */
  layout: number[];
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
  finds?: Find[];
  positions: number;
  stoppedBy?: StopCause;
}

export type AttemptLimits = Pick<Options, 'timeLimitMs' | 'memoryLimitMb' | 'signal'>;

function findsOf(maker: ShopLevelMaker): Find[] {
  const finds: Find[] = [];
  for (let found = maker.find(0); found.length > 0; found = maker.find(finds.length)) {
    const [hash, depth, ...layout] = found;
    finds.push({ hash, depth, layout });
  }
  return finds;
}

export async function attemptLevel(
  { like, cost, seed, number, work, taken, lead }: Attempt,
  limits: AttemptLimits,
  onPositions?: (positions: number) => void,
): Promise<AttemptOutcome> {
  const engine = await engineInTurn();
  const maker = unlessOutOfMemory(engine, () =>
    withShop(
      engine,
      like,
      labelsOf(like.grid),
      (shop) => new engine.ShopLevelMaker(shop, cost, seed, number, work, taken, lead?.layout ?? []),
    ),
  );
  if (!maker) return { positions: 0, stoppedBy: 'memory' };
  try {
    const stoppedBy = await drive(engine, maker, limitsOf(limits), () => onPositions?.(maker.positions()));
    const read = (): AttemptOutcome => {
      const positions = maker.positions();
      const finds = findsOf(maker);
      if (!maker.hasLevel()) return { positions, finds, stoppedBy };
      const plan = writePlan(furnishedLike(like, maker.level()));
      return {
        positions,
        finds,
        level: { plan, kinds: maker.kinds(), reach: Uint32Array.from(maker.reach()) },
      };
    };
    return (!hasAborted(engine) && unlessOutOfMemory(engine, read)) || { positions: 0, stoppedBy: 'memory' };
  } finally {
    if (!hasAborted(engine)) maker.delete();
  }
}
