import type { AttemptOutcome, Candidate, Find } from './attempt.js';

/** A level that clashes with another was at least found, so it counts for less than finding none. */
const REFUSALS_PER_FAILURE = 4;
const CLASHES_OF_SCARCITY = 2;

function isAmong(some: number[], all: number[]): boolean {
  let next = 0;
  for (const kind of all) if (kind === some[next]) next++;
  return next === some.length;
}

/** A pack's levels so far, none of which can be reached from another. */
export class Shelf {
  readonly levels: (Candidate | undefined)[];
  filled = 0;
  private readonly setbacks: number[];
  private readonly finds = new Map<number, Find>();
  private readonly tried = new Set<string>();
  private clashes = 0;

  constructor(
    private readonly costs: readonly number[],
    private readonly hasDoors: boolean,
  ) {
    this.levels = costs.map(() => undefined);
    this.setbacks = costs.map(() => 0);
  }

  /**
   * The missing levels that have had the fewest failures. The cheapest are soonest made, but where graphs are scarce
   * the dearest go first, as they have the least choice.
   */
  nextInLine(): number[] {
    const missing = [...this.costs.keys()].filter((index) => !this.levels[index]);
    const fewest = missing.reduce((least, index) => Math.min(least, this.failuresOf(index)), Infinity);
    return missing
      .filter((index) => this.failuresOf(index) === fewest)
      .sort((a, b) => (this.isScarce ? -1 : 1) * (this.costs[a] - this.costs[b]));
  }

  failuresOf(index: number): number {
    return Math.floor(this.setbacks[index]);
  }

  /** The graphs that a search need not find again. */
  taken(): number[] {
    return this.levels.flatMap((level) => (level?.reach.length ? level.reach[0] : []));
  }

  /**
   * Where deep graphs are scarce, as in Klotski, a level is sent to the shallowest known one that will do: a free one,
   * or else that of a level that must give way. Elsewhere levels are more varied if each is found afresh.
   */
  leadFor(index: number, besides: readonly Find[]): Find | undefined {
    if (!this.isScarce) return undefined;
    const holders = new Map(this.levels.map((level, at) => [level?.reach[0], at]));
    const tryOf = ({ hash }: Find): string => `${index} ${hash} ${this.failuresOf(index)}`;
    const open = [...this.finds.values()]
      .filter(
        (find) => find.depth >= this.costs[index] && !besides.includes(find) && !this.tried.has(tryOf(find)),
      )
      .sort((a, b) => a.depth - b.depth);
    const lead =
      open.find(({ hash }) => !holders.has(hash)) ??
      open.find(({ hash }) => this.yields(holders.get(hash)!, index));
    if (lead) this.tried.add(tryOf(lead));
    return lead;
  }

  /** Says whether an attempt's level was taken, which may cost another its place. */
  offer(index: number, { level, finds = [] }: AttemptOutcome): boolean {
    for (const find of finds) if (!this.finds.has(find.hash)) this.finds.set(find.hash, find);
    const rivals = this.levels.flatMap((other, at) =>
      level && other && (this.leadsTo(other, level) || this.leadsTo(level, other)) ? at : [],
    );
    if (rivals.length > 0) this.clashes++;
    if (!level || rivals.length > 1 || !rivals.every((at) => this.yields(at, index))) {
      this.setbacks[index] += level ? 1 / REFUSALS_PER_FAILURE : 1;
      return false;
    }
    for (const at of rivals) {
      this.levels[at] = undefined;
      this.setbacks[at] += 1 / REFUSALS_PER_FAILURE;
    }
    this.levels[index] = level;
    this.filled += 1 - rivals.length;
    return true;
  }

  /**
   * A cheaper level gives way, as it has more graphs to choose from. With doors, most shops lead to a nearly empty
   * one, so any level can bar many, and gives way to one that has failed more.
   */
  private yields(index: number, to: number): boolean {
    return this.hasDoors ? this.failuresOf(index) < this.failuresOf(to) : this.costs[index] < this.costs[to];
  }

  private get isScarce(): boolean {
    return !this.hasDoors && this.clashes >= CLASHES_OF_SCARCITY;
  }

  /** Where that cannot be ruled out. Only doors let a level turn into one with fewer pieces. */
  private leadsTo(from: Candidate, to: Candidate): boolean {
    if (!isAmong(to.kinds, from.kinds) || (!this.hasDoors && to.kinds.length < from.kinds.length))
      return false;
    return from.reach.length === 0 || to.reach.length === 0 || from.reach.includes(to.reach[0]);
  }
}
