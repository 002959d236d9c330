// Assesses the position in Play mode and grades a checked list, whenever the session lacks those results.
import { computed, effect, untracked } from '@preact/signals';
import { assessmentProgressed } from '../session/actions/hints.js';
import { listFailed, listGraded } from '../session/actions/checking.js';
import { assess, measureLegalSteps, type Report, searchForHint } from '../session/assess.js';
import { optimumOf } from '../session/findings.js';
import type { DistanceContext } from '../session/measure.js';
import type { StepDistance, Step } from '../session/puzzle.js';
import { stepDistancesOf, NOT_YET } from '../session/messages/play.js';
import type { Session } from '../session/session.js';
import { needsHintSearch } from '../session/shown.js';
import { messageOf } from '../session/words.js';
import { gradeList } from '../workers/grade-list.js';
import { replay, startBoard } from './boards.js';
import { showFailure } from './failure.js';
import { distanceContextOf, distances } from './distances.js';
import { act, mode, puzzle, session, view } from './store.js';

const assessment = view((now) => now.assessment);
export const showsDistances = view((now) => now.showsDistances);

export const stepDistances = computed(() => {
  void [assessment.value, showsDistances.value, mode.value];
  return stepDistancesOf(session.peek(), 'listed');
});

/** The hints that the board shows. */
export const boardHints = computed(
  (): { upcoming?: Step; hinted?: Step; stepDistances?: StepDistance<Step>[] } => {
    const { hint, best, pointedAt } = assessment.value;
    const hinted = (mode.value === 'play' && hint > 0 && best) || undefined;
    return {
      upcoming: pointedAt ?? (hint === 2 ? hinted : undefined),
      hinted,
      stepDistances: (stepDistances.value && stepDistancesOf(session.peek(), 'best-first'))?.filter(
        ({ distance }) => distance !== NOT_YET,
      ),
    };
  },
);

/** Runs a task for the position on show until the returned function is called. */
function runForPosition(
  task: (context: DistanceContext, asked: Session, report: Report) => Promise<void>,
): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  const [start, asked] = [startBoard.peek(), session.peek()];
  const report: Report = (news) => {
    signal.throwIfAborted();
    act(assessmentProgressed, asked, news);
  };
  if (start) {
    untracked(() => task(distanceContextOf(start, signal), asked, report)).catch(
      (error: unknown) =>
        signal.aborted || showFailure('The distance to the goal could not be found.', error),
    );
  }
  return () => stopper.abort();
}

export function startAssessing(): void {
  const position = computed(() => (mode.value === 'play' && puzzle.value ? replay.value : undefined));
  const docId = view(({ doc }) => doc.id);
  // The plan's own answer may improve a bound.
  const answer = view(({ search, doc }) => search.phase !== 'searching' && doc.findings);
  // The start needs no measuring, since the plan's own search gives its distance.
  const awaitsAnswer = view(
    ({ search, doc }) => search.phase === 'searching' && !doc.findings?.best && doc.pushesDone === 0,
  );
  const wantsDistances = computed(() => showsDistances.value && assessment.value.remaining !== undefined);
  const wantsHintSearch = view(needsHintSearch);
  const ungraded = view(({ check: { outcome } }) =>
    outcome && 'steps' in outcome && !outcome.grade ? outcome : undefined,
  );

  effect(() => {
    const open = distances.value;
    return () => open.close();
  });
  effect(() => {
    void [docId.value, answer.value];
    return position.value && !awaitsAnswer.value ? runForPosition(assess) : undefined;
  });
  effect(() => (position.value && wantsHintSearch.value ? runForPosition(searchForHint) : undefined));
  effect(() => (position.value && wantsDistances.value ? runForPosition(measureLegalSteps) : undefined));
  effect(() => {
    const list = ungraded.value;
    if (!list) return undefined;
    const { drawing, findings } = session.peek().doc;
    const stopper = new AbortController();
    gradeList(drawing.plan, list.steps, optimumOf(findings), stopper.signal).then(
      (grade) => act(listGraded, list, grade),
      (error: unknown) => act(listFailed, list, messageOf(error)),
    );
    return () => stopper.abort();
  });
}
