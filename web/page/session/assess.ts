// Assesses the position on show: its distance, the best step, how good the last move was, and the distance after each step.
import {
  BRIEF_SEARCH_MS,
  lostGround,
  measureAfter,
  evaluateAfter,
  evaluate,
  stepperAfter,
  type DistanceContext,
  type Evaluation,
} from './measure.js';
import type { Step } from './puzzle.js';
import type { Budget, Distance, MeasuredStep, Session, Assessment } from './session.js';
import { doneSteps } from './shown.js';
import { sharedSteps } from './pushes.js';

const BOARDS_PER_TASK = 16;
/**
 * A list that needs more searches than this is shown while it fills in. It is then left unsorted, so that no row moves.
 */
const MOST_SEARCHES_BEFORE_SHOWING = 6;
const HINT_BUDGET: Budget = { timeLimitMs: 60_000, memoryLimitMb: 512 };

export type Report = (news: Assessment) => void;

/** Whether a step shortens the distance by its whole cost, as a best step does. */
export function leadsNearer(cost: number, after: Distance | undefined, before: number): boolean {
  return after !== undefined && after.atMost < Infinity && cost + after.atMost <= before;
}

/** A table gives a distance and no route, so the best step is one that leads nearer. */
async function bestByTable(
  { distances }: DistanceContext,
  { board, distance }: Evaluation,
): Promise<Step | undefined> {
  if (board.solved || distance.atMost === Infinity) return undefined;
  const replays = board.legalSteps().map((step) => board.check([step]));
  const known = await distances.lookUp(replays.map((after) => after.board));
  return replays.find(({ cost }, index) => leadsNearer(cost, known[index], distance.atMost))?.steps[0];
}

/**
 * The last drag lost ground if the best possible total is now worse. It counts as best only if the whole move that it
 * belongs to is best. An undone move gets no verdict, and neither does a drag that only completes a bad move.
 */
async function judgeLastMove(
  context: DistanceContext,
  here: Evaluation,
  before: readonly Step[],
): Promise<Assessment['lastMove']> {
  const { done } = here;
  let whole = sharedSteps(done, before);
  if (whole === done.length) return undefined;
  const earlier = await evaluateAfter(context, before);
  // On ice a move may make the goal unreachable.
  if (here.distance.atLeast === Infinity) return earlier.distance.atMost < Infinity ? 'dead-end' : undefined;
  if (lostGround(earlier, here)) return 'lost-ground';

  const costAfter = (count: number): number => context.start.check(done.slice(0, count)).cost;
  while (whole > 0 && costAfter(whole + 1) === costAfter(whole)) whole--;
  const outset = whole === before.length ? earlier : await evaluateAfter(context, done.slice(0, whole));
  if (lostGround(outset, here) !== false) return undefined;
  return here.carryOn ? 'part-of-best' : 'best';
}

export async function assess(context: DistanceContext, session: Session, report: Report): Promise<void> {
  const done = doneSteps(session);
  const measured = await measureAfter(context, done, (distance) =>
    report({ distance, best: distance.route?.[0] }),
  );
  report({ distance: measured.distance });
  const here = await evaluate(context, measured);
  const best = here.carryOn ?? here.distance.route?.[0] ?? (await bestByTable(context, here));
  report({ remaining: here.remaining, best: best ?? null });
  // Only the user's own moves are judged, and not the solver's or a link's.
  const { variation, beforeMove = done.slice(0, -1) } = session.doc;
  if (variation && variation.by !== 'link')
    report({ lastMove: await judgeLastMove(context, here, beforeMove) });
}

/** The shortest known routes first, then by their bounds. Two infinities give NaN, which counts as a tie. */
export function byDistance(a: MeasuredStep, b: MeasuredStep): number {
  const total = ({ cost = 0, distance }: MeasuredStep, end: 'atMost' | 'atLeast'): number =>
    cost + (distance?.[end] ?? Infinity);
  return total(a, 'atMost') - total(b, 'atMost') || total(a, 'atLeast') - total(b, 'atLeast') || 0;
}

/**
 * Measures in batches, since a roomy plan counted in moves has thousands of legal steps. Rows that are on show stay in
 * place.
 */
export async function measureLegalSteps(
  context: DistanceContext,
  session: Session,
  report: Report,
): Promise<void> {
  const { start, distances, signal } = context;
  const done = doneSteps(session);
  const here = session.assessment.remaining?.atLeast ?? 0;
  const after = stepperAfter(start, done);
  const measured: MeasuredStep[] = start
    .check(done)
    .board.legalSteps()
    .map((step) => ({ step }));
  let searches = 0;
  for (let from = 0; from < measured.length; from += BOARDS_PER_TASK) {
    const batch = measured.slice(from, from + BOARDS_PER_TASK).map(({ step }) => ({ step, ...after(step) }));
    const known = await distances.lookUp(batch.map(({ board }) => board));
    signal.throwIfAborted();
    for (const [index, { step, board, cost }] of batch.entries()) {
      if (!known[index]) {
        if (++searches > MOST_SEARCHES_BEFORE_SHOWING) report({ legalSteps: [...measured] });
        distances.learn(board, { atLeast: here - cost, atMost: Infinity });
      }
      const distance =
        known[index] ?? (await distances.search(board, { timeLimitMs: BRIEF_SEARCH_MS, signal }));
      measured[from + index] = { step, cost, distance };
    }
  }
  report({ legalSteps: searches > MOST_SEARCHES_BEFORE_SHOWING ? measured : measured.toSorted(byDistance) });
}

/** Searches for longer than `assess` does, since the user has asked for a hint. */
export async function searchForHint(
  { start, distances, signal }: DistanceContext,
  session: Session,
  report: Report,
): Promise<void> {
  const onRoute = (distance: Distance): void => report({ distance, best: distance.route?.[0] });
  const { board } = start.check(doneSteps(session));
  const distance = await distances.search(board, { ...HINT_BUDGET, signal, onRoute });
  report({ distance, best: distance.route?.[0] ?? null, hintSearchEnded: true });
}
