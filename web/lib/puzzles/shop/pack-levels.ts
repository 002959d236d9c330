import type { Attempt, AttemptOutcome, KnownLayout, MadeLevel } from './attempt.js';

/** A clash counts as only a fraction of a failure, because the attempt did find a level. */
const CLASHES_PER_FAILURE = 4;
/** After this many clashes, deep graphs are taken to be scarce. */
const CLASHES_IF_SCARCE = 2;
/** A level with this many more failures than another takes its place, whatever their costs. */
const FAILURES_FOR_PRIORITY = 2;

/** Both are in rising order. */
function isAmong(some: number[], all: number[]): boolean {
  let next = 0;
  for (const kind of all) if (kind === some[next]) next++;
  return next === some.length;
}

/**
 * A pack's levels so far, none of which can be reached from another. Two levels clash if one may be reachable from the
 * other.
 */
export class PackLevels {
  /** One entry for each cost. */
  readonly made: (MadeLevel | undefined)[];
  /** The costs at which a level was refused or replaced because of a clash. */
  readonly clashedCosts = new Set<number>();
  private readonly failures: number[];
  private readonly known = new Map<string, KnownLayout>();
  /** For each known layout, the greatest cost at which an attempt started from it and made no level. */
  private readonly failedStarts = new Map<KnownLayout, number>();
  private clashes = 0;

  constructor(
    private readonly costs: readonly number[],
    private readonly hasDoors: boolean,
  ) {
    this.made = costs.map(() => undefined);
    this.failures = costs.map(() => 0);
  }

  get missing(): number[] {
    return [...this.costs.keys()].filter((index) => !this.made[index]);
  }

  /**
   * The missing levels that have had the fewest failures. The easiest go first, because they are made soonest. If
   * graphs are scarce the hardest go first, because they have the fewest graphs to choose from.
   */
  nextInLine(): number[] {
    const { missing } = this;
    const fewest = missing.reduce((least, index) => Math.min(least, this.failuresOf(index)), Infinity);
    return missing
      .filter((index) => this.failuresOf(index) === fewest)
      .sort((a, b) => (this.isScarce ? -1 : 1) * (this.costs[a] - this.costs[b]));
  }

  failuresOf(index: number): number {
    return Math.floor(this.failures[index]);
  }

  /**
   * The levels that an attempt must not clash with. This omits the level that it is meant to replace, and those that no
   * move leads to.
   */
  takenBesides(start?: KnownLayout): Attempt['taken'] {
    const holder = start && this.holderOf(start);
    return this.made.flatMap((level, at) =>
      level && at !== holder && level.sourceHash === undefined
        ? { hash: level.reach.at(0), kinds: level.kinds }
        : [],
    );
  }

  /**
   * If deep graphs are scarce, as in Klotski, a level starts from the easiest known layout that is hard enough. That is
   * an unused layout, or else that of a level which must give way. Otherwise each level starts afresh, which gives more
   * variety.
   */
  startFor(index: number, besides: readonly KnownLayout[]): KnownLayout | undefined {
    if (!this.isScarce) return undefined;
    const cost = this.costs[index];
    const open = [...this.known.values()]
      .filter((known) => known.cost >= cost && !besides.includes(known))
      // If the positions at one cost have idle pieces, so do most of those that are nearer to the goal.
      .filter((known) => cost > (this.failedStarts.get(known) ?? -1))
      .sort((a, b) => a.cost - b.cost);
    return (
      open.find((known) => this.holderOf(known) < 0) ??
      open.find((known) => this.givesWay(this.holderOf(known), index))
    );
  }

  /** Says whether an attempt's level was accepted. It may replace one with which it clashes. */
  offer(index: number, { made, known = [] }: AttemptOutcome, start?: KnownLayout): boolean {
    const cost = this.costs[index];
    for (const layout of known) {
      const key = String(layout.hash ?? [-1, ...layout.kinds]);
      if (layout.cost > (this.known.get(key)?.cost ?? -1)) this.known.set(key, layout);
    }
    const rivals = this.made.flatMap((other, at) =>
      made && other && (this.mayReach(other, made) || this.mayReach(made, other)) ? at : [],
    );
    if (made && rivals.length <= 1 && rivals.every((at) => this.givesWay(at, index))) {
      for (const at of rivals) this.loseClash(at);
      this.made[index] = made;
      return true;
    }
    if (start) this.failedStarts.set(start, Math.max(cost, this.failedStarts.get(start) ?? 0));
    const metTaken = known.some((layout) => layout.cost >= cost && this.holderOf(layout) >= 0);
    if (made ?? metTaken) this.loseClash(index);
    else this.failures[index]++;
    return false;
  }

  private loseClash(index: number): void {
    this.made[index] = undefined;
    this.failures[index] += 1 / CLASHES_PER_FAILURE;
    this.clashedCosts.add(this.costs[index]);
    this.clashes++;
  }

  /** The index of a level that may be in the same graph as this layout, or -1. */
  private holderOf({ hash, kinds }: KnownLayout): number {
    return this.made.findIndex(
      (level) =>
        level?.kinds.length === kinds.length &&
        level.sourceHash === undefined &&
        isAmong(kinds, level.kinds) &&
        (hash === undefined || level.reach.length === 0 || level.reach[0] === hash),
    );
  }

  /**
   * An easier level usually has more graphs to choose from, so it gives way. But it may have only one, as a sofa alone
   * on the floor does. A level with many failures therefore takes priority.
   */
  private givesWay(holder: number, rival: number): boolean {
    const lead = this.failuresOf(rival) - this.failuresOf(holder);
    return Math.abs(lead) >= FAILURES_FOR_PRIORITY ? lead > 0 : this.costs[holder] < this.costs[rival];
  }

  private get isScarce(): boolean {
    return !this.hasDoors && this.clashes >= CLASHES_IF_SCARCE;
  }

  /**
   * True unless it is certain that one level cannot reach the other. Only doors let a level turn into one with fewer
   * pieces.
   */
  private mayReach(from: MadeLevel, to: MadeLevel): boolean {
    if (to.sourceHash !== undefined) return from.sourceHash === to.sourceHash;
    if (!isAmong(to.kinds, from.kinds) || (!this.hasDoors && to.kinds.length < from.kinds.length))
      return false;
    return from.reach.length === 0 || to.reach.length === 0 || from.reach.includes(to.reach[0]);
  }
}
