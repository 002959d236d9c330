// Measures what the session shows and has not yet been told about: the position in Play mode, and a checked list.
import { computed, effect, untracked } from '@preact/signals';
import { advise } from '../session/actions/advice.js';
import { listFailed, listJudged } from '../session/actions/checking.js';
import { assess, measureChoices, type Report } from '../session/assess.js';
import { judgeList } from '../session/judge-list.js';
import type { Gauge } from '../session/measure.js';
import type { Choice, Step } from '../session/puzzle.js';
import { choicesOf, NOT_YET } from '../session/sentences/standing.js';
import type { Session } from '../session/session.js';
import { resultOf } from '../session/shown.js';
import { messageOf } from '../session/words.js';
import { replay, startBoard } from './boards.js';
import { showFailure } from './failure.js';
import { closeStaleDistances, gaugeOf } from './gauge.js';
import { act, mode, puzzle, puzzleKey, session, view } from './store.js';

const advice = view((now) => now.advice);
const showsChoices = view((now) => now.showsChoices);

export const choices = computed(() => {
  void [advice.value, showsChoices.value, mode.value];
  return choicesOf(session.peek(), 'listed');
});

/** What the board shows of the advice. */
export const signs = computed((): { upcoming?: Step; hinted?: Step; choices?: Choice<Step>[] } => {
  const { hint, best, pointedAt } = advice.value;
  const hinted = (mode.value === 'play' && hint > 0 && best) || undefined;
  return {
    upcoming: pointedAt ?? (hint === 2 ? hinted : undefined),
    hinted,
    choices: (choices.value && choicesOf(session.peek(), 'best-first'))?.filter(
      ({ distance }) => distance !== NOT_YET,
    ),
  };
});

/** Runs a task for the plan on show until the returned function is called. */
function consult(task: (gauge: Gauge) => Promise<void>, fail: (error: unknown) => void): () => void {
  const stopper = new AbortController();
  const start = startBoard.peek();
  if (start) {
    untracked(() => task(gaugeOf(start, stopper.signal))).catch(
      (error: unknown) => stopper.signal.aborted || fail(error),
    );
  }
  return () => stopper.abort();
}

function consultOnPosition(
  task: (gauge: Gauge, asked: Session, report: Report) => Promise<void>,
): () => void {
  const asked = session.peek();
  return consult(
    (gauge) =>
      task(gauge, asked, (news) => {
        gauge.signal.throwIfAborted();
        act(advise, asked, news);
      }),
    (error) => showFailure('The distance to the goal could not be found.', error),
  );
}

export function startAdvising(): void {
  const position = computed(() => (mode.value === 'play' && puzzle.value ? replay.value : undefined));
  const workId = view(({ work }) => work.id);
  // The plan's own answer may sharpen a bound.
  const answer = view(resultOf);
  // At the start, the plan's own search spares all measuring.
  const awaitsAnswer = view(
    ({ search, work }) => search.phase === 'searching' && !search.progress?.best && work.step === 0,
  );
  const wantsChoices = computed(() => showsChoices.value && advice.value.remaining !== undefined);
  const unjudged = view(({ check: { outcome } }) =>
    outcome && 'steps' in outcome && !outcome.judgement ? outcome : undefined,
  );

  effect(() => {
    void puzzleKey.value;
    closeStaleDistances();
  });
  effect(() => {
    void [workId.value, answer.value];
    return position.value && !awaitsAnswer.value ? consultOnPosition(assess) : undefined;
  });
  effect(() => (position.value && wantsChoices.value ? consultOnPosition(measureChoices) : undefined));
  effect(() => {
    const list = unjudged.value;
    if (!list) return undefined;
    return consult(
      async (gauge) => act(listJudged, list, await judgeList(gauge, list)),
      (error) => act(listFailed, list, messageOf(error)),
    );
  });
}
