import { proxy, type Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { counted, messageOf, POSITIONS } from '../../../session/words.js';
import type { Budget } from '../../../session/session.js';
import { AUTOMATIC_BUDGET } from '../../../session/settle.js';
import type { SurveyApi } from './survey-worker.js';
import { hireSurveyor } from './surveyor.js';

const ASKED_BUDGET: Budget = { timeLimitMs: 60_000, memoryLimitMb: 1024 };

type Task<T> = (api: Remote<SurveyApi>, budget: Budget, onCount: (positions: number) => void) => Promise<T>;

export interface Survey<T> {
  /** Counted so far. */
  positions: number;
  outcome?: T;
  failure?: string;
  stop: () => void;
  /** Starts again with more time and memory, unless it has had those in full. */
  tryHarder?: () => void;
}

/** Runs a task in a worker of its own while the view is shown. Give the view a key, to run it for each plan. */
export function useSurvey<T>(task: Task<T>): Survey<T> {
  const [attempt, setAttempt] = useState(0);
  const [stopped, setStopped] = useState(false);
  const [state, setState] = useState<Pick<Survey<T>, 'positions' | 'outcome' | 'failure'>>({ positions: 0 });
  const surveyor = useMemo(hireSurveyor, [attempt]);

  useEffect(() => {
    let wanted = true;
    const update = (news: Partial<typeof state>) => wanted && setState((old) => ({ ...old, ...news }));
    const onCount = proxy((positions: number) => void update({ positions }));
    surveyor
      .call((api) => task(api, attempt === 0 ? AUTOMATIC_BUDGET : ASKED_BUDGET, onCount))
      .then(
        (outcome) => update({ outcome }),
        (error: unknown) => update({ failure: messageOf(error) }),
      )
      .finally(() => surveyor.dismiss());
    return () => {
      wanted = false;
      surveyor.dismiss();
    };
  }, [surveyor]);

  const stop = () => {
    setStopped(true);
    surveyor.call((api) => api.stop()).catch(() => undefined);
  };
  const tryHarder = () => {
    setState({ positions: 0 });
    setStopped(false);
    setAttempt(attempt + 1);
  };
  return { ...state, stop, tryHarder: attempt === 0 || stopped ? tryHarder : undefined };
}

/** What a view shows until its survey has an outcome. */
export function Counting({ survey }: { survey: Survey<unknown> }) {
  if (survey.failure) return <p role="alert">The positions could not be counted. {survey.failure}</p>;
  return (
    <div class="row late">
      <p class="grow">Counting: {counted(survey.positions, POSITIONS)}</p>
      <button type="button" class="button" onClick={survey.stop}>
        Stop counting
      </button>
    </div>
  );
}

export function CountFurther({ survey }: { survey: Survey<unknown> }) {
  return (
    survey.tryHarder && (
      <div class="row">
        <button type="button" class="button" onClick={survey.tryHarder}>
          Count further
        </button>
      </div>
    )
  );
}
