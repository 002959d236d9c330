import type { Plan, Progress, Result } from '../../lib/index.js';
import type { AnyBoard, DistanceTable, Step } from './puzzle.js';
import type { Budget, Distance, SearchOutcome } from './session.js';

/** Runs one search at a time. */
export interface SearchRunner {
  /** Resolves with nothing if the search is dropped meanwhile. */
  run(
    plan: Plan,
    budget: Budget,
    onProgress?: (progress: Progress) => void,
  ): Promise<SearchOutcome | undefined>;
  /** Makes the run end with what it has. */
  stop(): void;
  /** Forgets the search. It must be called before another plan is run. */
  drop(): void;
  close(): void;
}

export function exactly(cost: number): Distance {
  const distance = cost < 0 ? Infinity : cost;
  return { atLeast: distance, atMost: distance };
}

export function isExact({ atLeast, atMost }: Distance): boolean {
  return atLeast === atMost;
}

export function distanceSoFar({ lowerBound, best }: Omit<Progress, 'positions'>): Distance {
  return { atLeast: lowerBound, atMost: best?.cost ?? Infinity, route: best?.steps };
}

function distanceOf(result: Result): Distance {
  if (result.status === 'impossible') return exactly(-1);
  return distanceSoFar({ lowerBound: result.lowerBound, best: result.steps && result });
}

/** The distance that remains after the first steps of its route, which cost this much. */
export function furtherOn({ atLeast, atMost, route }: Distance, steps: number, cost: number): Distance {
  return { atLeast: Math.max(0, atLeast - cost), atMost: atMost - cost, route: route?.slice(steps) };
}

export interface DistanceOptions {
  timeLimitMs: number;
  memoryLimitMb?: number;
  /** Makes the call reject. */
  signal: AbortSignal;
  /** Called with each route that is found while the search for a shorter one goes on. */
  onRoute?: (distance: Distance) => void;
}

/** The longest wait for a table that is still being built. */
const TABLE_PATIENCE_MS = 400;
const MEMORY_LIMIT_MB = 128;

/** Measures the positions of one plan: from its table where that has them, and else by searching again. */
export class Distances {
  private readonly known = new Map<string, Distance>();
  private readonly searchedMs = new Map<string, number>();
  private queue: Promise<unknown> = Promise.resolve();
  private table?: DistanceTable<Plan, Step>;
  private closed = false;

  constructor(
    private readonly searcher: SearchRunner,
    /**
     * Called when the table is first needed. It is never needed along the solver's route, which saves a phone's
     * battery.
     */
    private readonly openTable: () => DistanceTable<Plan, Step> | undefined,
    private readonly keyOf: (board: AnyBoard) => string,
  ) {}

  /**
   * Adds to what is known of a position, and returns all that is now known. The rest of the route is noted for the next
   * position, so that following hint after hint reaches the goal even if none is proven best.
   */
  learn(board: AnyBoard, news: Distance): Distance {
    const distance = this.note(board, news);
    if (distance.route?.length) {
      const next = board.check(distance.route.slice(0, 1));
      this.note(next.board, furtherOn(distance, 1, next.cost));
    }
    return distance;
  }

  /** Undefined for each position that the table lacks, or while it is being built. */
  async lookUp(boards: readonly AnyBoard[]): Promise<(Distance | undefined)[]> {
    if (!this.closed) this.table ??= this.openTable();
    const impatience = new Promise<undefined>((resolve) => setTimeout(resolve, TABLE_PATIENCE_MS, undefined));
    const costs = await Promise.race([this.table?.distances(boards), impatience]);
    return boards.map((_, index) => (costs?.[index] === undefined ? undefined : exactly(costs[index])));
  }

  async measure(board: AnyBoard, asking: DistanceOptions): Promise<Distance> {
    if (board.solved) return exactly(0);
    const earlier = this.learn(board, { atLeast: 1, atMost: Infinity });
    if (isExact(earlier)) return earlier;
    if (earlier.route) asking.onRoute?.(earlier);
    const found = (await this.lookUp([board]))[0] ?? (await this.search(board, asking));
    return isExact(found) ? found : ((await this.lookUp([board]))[0] ?? found);
  }

  /** Searches take turns in one worker. */
  search(board: AnyBoard, asking: DistanceOptions): Promise<Distance> {
    const turn = this.queue.then(() => this.searchNow(board, asking));
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  close(): void {
    this.closed = true;
    this.table?.close();
    this.searcher.close();
  }

  private note(board: AnyBoard, news: Distance): Distance {
    const key = this.keyOf(board);
    const old = this.known.get(key) ?? news;
    const distance = {
      ...(news.atMost < old.atMost ? news : old),
      atLeast: Math.max(old.atLeast, news.atLeast),
    };
    this.known.set(key, distance);
    return distance;
  }

  private async searchNow(
    board: AnyBoard,
    { timeLimitMs, memoryLimitMb = MEMORY_LIMIT_MB, signal, onRoute }: DistanceOptions,
  ): Promise<Distance> {
    signal.throwIfAborted();
    const key = this.keyOf(board);
    const earlier = this.known.get(key);
    if (earlier && (isExact(earlier) || (this.searchedMs.get(key) ?? 0) >= timeLimitMs)) return earlier;

    let shortest = earlier?.atMost ?? Infinity;
    const onProgress = (progress: Progress) => {
      if (signal.aborted || !progress.best || progress.best.cost >= shortest) return;
      shortest = progress.best.cost;
      onRoute?.(this.learn(board, distanceSoFar(progress)));
    };
    const stop = () => this.searcher.stop();
    signal.addEventListener('abort', stop);
    try {
      const budget = { timeLimitMs, memoryLimitMb };
      const ending = this.closed ? undefined : await this.searcher.run(board.plan, budget, onProgress);
      signal.throwIfAborted();
      if (!ending) throw new Error('The plan has changed.');
      this.searchedMs.set(key, timeLimitMs);
      return this.learn(board, distanceOf(ending.result));
    } finally {
      signal.removeEventListener('abort', stop);
      this.searcher.drop();
    }
  }
}
