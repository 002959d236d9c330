import type { Candidate } from './attempt.js';

/** After this many refusals, a level's next candidate may push out the one that is in its way. */
const REFUSALS_BEFORE_SWAP = 3;

function isAmong(some: number[], all: number[]): boolean {
  let next = 0;
  for (const kind of all) if (kind === some[next]) next++;
  return next === some.length;
}

/** A pack's levels so far, none of which can be reached from another. */
export class Shelf {
  readonly levels: (Candidate | undefined)[];
  filled = 0;
  private readonly refusals: number[];

  constructor(
    size: number,
    private readonly hasDoors: boolean,
  ) {
    this.levels = Array<undefined>(size).fill(undefined);
    this.refusals = Array<number>(size).fill(0);
  }

  /** One level can bar many: with doors, most shops lead to one that is nearly empty. So none keeps its place for good. */
  offer(index: number, level: Candidate): 'taken' | 'swapped' | 'refused' {
    if (this.levels[index]) return 'refused';
    const rivals = this.levels.flatMap((other, at) =>
      other && (this.leadsTo(other, level) || this.leadsTo(level, other)) ? at : [],
    );
    if (rivals.length > 1 || (rivals.length === 1 && this.refusals[index]++ < REFUSALS_BEFORE_SWAP))
      return 'refused';
    this.levels[index] = level;
    this.refusals[index] = 0;
    if (rivals.length === 1) this.levels[rivals[0]] = undefined;
    else this.filled++;
    return rivals.length === 1 ? 'swapped' : 'taken';
  }

  /** Where that cannot be ruled out. Only doors let a level turn into one with fewer pieces. */
  private leadsTo(from: Candidate, to: Candidate): boolean {
    if (!isAmong(to.kinds, from.kinds) || (!this.hasDoors && to.kinds.length < from.kinds.length))
      return false;
    return from.reach.length === 0 || to.reach.length === 0 || from.reach.includes(to.reach[0]);
  }
}
