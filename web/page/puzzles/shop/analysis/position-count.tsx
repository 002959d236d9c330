import { effect, signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import { useEffect } from 'preact/hooks';
import { puzzleKey } from '../../../app/store.js';
import type { Budget } from '../../../session/session.js';
import { AUTOMATIC_BUDGET } from '../../../session/apply-change.js';
import { counted, messageOf, POSITIONS } from '../../../session/words.js';
import { Button } from '../../../ui/Button.js';
import type { AnalysisApi } from './analysis-worker.js';
import { startAnalysisWorker } from './distance-table.js';

const ASKED_BUDGET: Budget = { timeLimitMs: 60_000, memoryLimitMb: 1024 };

type Task<T> = (api: Remote<AnalysisApi>, budget: Budget, onCount: (positions: number) => void) => Promise<T>;

interface PositionCount<T> {
  /** Counted so far. */
  positions: number;
  outcome?: T;
  failure?: string;
  stop?: () => void;
  /** Starts again with more time and memory. It is absent if the count has already had the most of both. */
  tryHarder?: () => void;
}

/**
 * Makes a hook that runs a task, in a worker of its own, when a panel first needs it. The count belongs to the puzzle
 * and not to the panel, so a change of tab neither cancels nor repeats it.
 */
export function positionCounter<T>(): (task: Task<T>) => PositionCount<T> {
  const current = signal<PositionCount<T> | undefined>(undefined);
  let running: ReturnType<typeof startAnalysisWorker> | undefined;
  effect(() => {
    void puzzleKey.value;
    running?.dismiss();
    running = current.value = undefined;
  });

  function start(task: Task<T>, budget: Budget): void {
    const worker = (running = startAnalysisWorker());
    const update = (news: Partial<PositionCount<T>>): void => {
      if (running === worker) current.value = { positions: 0, ...current.peek(), ...news };
    };
    const tryHarder = (): void => start(task, ASKED_BUDGET);
    const stop = (): void => {
      update({ tryHarder });
      worker.call((api) => api.stop()).catch(() => undefined);
    };
    current.value = { positions: 0, stop, tryHarder: budget === ASKED_BUDGET ? undefined : tryHarder };
    const onCount = proxy((positions: number) => update({ positions }));
    worker
      .call((api) => task(api, budget, onCount))
      .then(
        (outcome) => update({ outcome }),
        (error: unknown) => update({ failure: messageOf(error), tryHarder }),
      )
      .finally(() => worker.dismiss());
  }

  return (task) => {
    useEffect(() => {
      if (!current.peek()) start(task, AUTOMATIC_BUDGET);
    });
    return current.value ?? { positions: 0 };
  };
}

/** What a panel shows until its count has an outcome. */
export function Counting({ count }: { count: PositionCount<unknown> }) {
  if (count.failure)
    return (
      <>
        <p role="alert">The positions could not be counted. {count.failure}</p>
        <CountFurther count={count} />
      </>
    );
  return (
    <div class="row delayed">
      <p class="grow">Counting: {counted(count.positions, POSITIONS)}</p>
      <Button name="Stop counting" onClick={count.stop} />
    </div>
  );
}

export function CountFurther({ count }: { count: PositionCount<unknown> }) {
  return (
    count.tryHarder && (
      <div class="row">
        <Button name="Count further" onClick={count.tryHarder} />
      </div>
    )
  );
}
