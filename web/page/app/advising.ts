// Assesses the position in Play mode and grades a checked list, whenever the session lacks those results.
import { computed, effect, untracked } from '@preact/signals';
import { advise } from '../session/actions/advice.js';
import { listFailed, listGraded } from '../session/actions/checking.js';
import { assess, measureChoices, type Report } from '../session/assess.js';
import { optimumOf } from '../session/findings.js';
import type { DistanceContext } from '../session/measure.js';
import type { Choice, Step } from '../session/puzzle.js';
import { choicesOf, NOT_YET } from '../session/sentences/standing.js';
import type { Session } from '../session/session.js';
import { messageOf } from '../session/words.js';
import { gradeList } from '../workers/grade-list.js';
import { replay, startBoard } from './boards.js';
import { showFailure } from './failure.js';
import { closeStaleDistances, distanceContextOf } from './distances.js';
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

/** Runs a task for the position on show until the returned function is called. */
function consult(
  task: (context: DistanceContext, asked: Session, report: Report) => Promise<void>,
): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  const [start, asked] = [startBoard.peek(), session.peek()];
  const report: Report = (news) => {
    signal.throwIfAborted();
    act(advise, asked, news);
  };
  if (start) {
    untracked(() => task(distanceContextOf(start, signal), asked, report)).catch(
      (error: unknown) =>
        signal.aborted || showFailure('The distance to the goal could not be found.', error),
    );
  }
  return () => stopper.abort();
}

export function startAdvising(): void {
  const position = computed(() => (mode.value === 'play' && puzzle.value ? replay.value : undefined));
  const workId = view(({ work }) => work.id);
  // The plan's own answer may sharpen a bound.
  const answer = view(({ search, work }) => search.phase !== 'searching' && work.findings);
  // The start needs no measuring, since the plan's own search gives its distance.
  const awaitsAnswer = view(
    ({ search, work }) => search.phase === 'searching' && !work.findings?.best && work.place === 0,
  );
  const wantsChoices = computed(() => showsChoices.value && advice.value.remaining !== undefined);
  const ungraded = view(({ check: { outcome } }) =>
    outcome && 'steps' in outcome && !outcome.grade ? outcome : undefined,
  );

  effect(() => {
    void puzzleKey.value;
    closeStaleDistances();
  });
  effect(() => {
    void [workId.value, answer.value];
    return position.value && !awaitsAnswer.value ? consult(assess) : undefined;
  });
  effect(() => (position.value && wantsChoices.value ? consult(measureChoices) : undefined));
  effect(() => {
    const list = ungraded.value;
    if (!list) return undefined;
    const { drawing, findings } = session.peek().work;
    const stopper = new AbortController();
    gradeList(drawing.plan, list.steps, optimumOf(findings), stopper.signal).then(
      (grade) => act(listGraded, list, grade),
      (error: unknown) => act(listFailed, list, messageOf(error)),
    );
    return () => stopper.abort();
  });
}
