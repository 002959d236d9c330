import { drive, engineInTurn, limitsOf } from '../../engine/drive.js';
import type { ShopLevelMaker } from '../../engine/generated/engine.js';
import { hasAborted, unlessOutOfMemory } from '../../engine/load.js';
import type { StopCause } from '../../model/common-types.js';
import type { Level } from '../../model/shop/analysis-types.js';
import type { ShopPlan } from '../../model/shop/types.js';
import type { Options } from '../../model/types.js';
import { levelLike } from './made-level.js';
import { withShop } from './spec.js';

/** One try at one level. Unless a limit stops it, its outcome depends only on these fields, wherever it runs. */
export interface Attempt {
  like: ShopPlan;
  cost: number;
  pieces?: number;
  seed: number;
  /** Distinguishes it from the other attempts with the same seed. */
  number: number;
  /** How much work it may do without getting nearer to its cost. A unit is about one move in a search. */
  work: number;
  /** The levels of the pack that a new one might reach, each with the first hash of its `reach`. */
  taken: { hash?: number; kinds: number[] }[];
  /** The layout to begin from. By default it is random. */
  start?: KnownLayout;
}

/** A layout that an attempt scored, and which might serve another level. */
export interface KnownLayout {
  /** The hash of its position graph, if that was listed. */
  hash?: number;
  /** As in a `MadeLevel`. */
  kinds: number[];
  cost: number;
  /** The layout, in the engine's own encoding. */
  layout: number[];
}

/** A level, and what is needed to tell whether it can be reached from another. */
export interface MadeLevel {
  level: Level;
  /** A number for each piece, in rising order. Interchangeable pieces have the same number. */
  kinds: number[];
  /** Hashes of its positions, the first of which identifies it. Empty if there are too many positions. */
  reach: Uint32Array;
  /** This is set only for a level that no move leads to, which can happen on ice. */
  sourceHash?: number;
}

export interface AttemptOutcome {
  made?: MadeLevel;
  known?: KnownLayout[];
  /** The greatest cost that it met, or -1. */
  deepest?: number;
  positions: number;
  stoppedBy?: StopCause;
}

export type AttemptLimits = Pick<Options, 'timeLimitMs' | 'memoryLimitMb' | 'signal'>;

function knownBy(maker: ShopLevelMaker): KnownLayout[] {
  const known: KnownLayout[] = [];
  for (let numbers = maker.known(0); numbers.length > 0; numbers = maker.known(known.length)) {
    const [hash, cost, ...layout] = numbers;
    known.push({ ...(hash >= 0 && { hash }), kinds: layout.filter((_, at) => at % 2 === 0), cost, layout });
  }
  return known;
}

function madeBy(maker: ShopLevelMaker, like: ShopPlan): MadeLevel | undefined {
  const level = maker.level();
  if (level.kinds.length === 0) return undefined;
  const [reach, sourceHash] = [Uint32Array.from(maker.reach()), maker.sourceHash()];
  return { level: levelLike(like, level), kinds: level.kinds, reach, ...(sourceHash >= 0 && { sourceHash }) };
}

export async function attemptLevel(
  { like, cost, pieces = 0, seed, number, work, taken, start }: Attempt,
  limits: AttemptLimits,
  onPositions?: (positions: number) => void,
): Promise<AttemptOutcome> {
  const engine = await engineInTurn();
  const maker = unlessOutOfMemory(engine, () =>
    withShop(engine, like, (shop) => {
      const opened = new engine.ShopLevelMaker(shop, cost, pieces, seed, number, work, start?.layout ?? []);
      for (const { hash = -1, kinds } of taken) opened.avoid(hash, kinds);
      return opened;
    }),
  );
  if (!maker) return { positions: 0, stoppedBy: 'memory' };
  try {
    const stoppedBy = await drive(engine, maker, limitsOf(limits), () => onPositions?.(maker.positions()));
    // The level of an attempt that was cut short would depend on the clock, so it is not used.
    const read = (): AttemptOutcome => ({
      positions: maker.positions(),
      deepest: maker.deepest(),
      ...(stoppedBy ? { stoppedBy } : { made: madeBy(maker, like), known: knownBy(maker) }),
    });
    return (!hasAborted(engine) && unlessOutOfMemory(engine, read)) || { positions: 0, stoppedBy: 'memory' };
  } finally {
    if (!hasAborted(engine)) maker.delete();
  }
}
