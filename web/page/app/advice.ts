import { computed, effect, signal, untracked } from '@preact/signals';
import type { Choice, Step } from '../session/puzzle.js';
import { result } from './answer.js';
import { isExact, type Distance } from './distances.js';
import { puzzleKey } from './drawing.js';
import { replay, startBoard, type AnyBoard } from './hand.js';
import { closeStaleDistances, distances, lostGround, measureAfter } from './measure.js';
import { mode } from './mode.js';
import { showFailure } from '../ui/notices.js';

const CHOICE_SEARCH_MS = 300;
const BOARDS_PER_TASK = 16;
const NOT_YET = '…';

/** A legal step, with its own cost and the distance after it. */
interface Measured {
  step: Step;
  cost?: number;
  distance?: Distance;
}

/** What is known of the position shown in Play mode. It fills in as the answers come, the hint first. */
export interface Standing {
  distance?: Distance;
  /** Null once it is clear that no step can be recommended. */
  best?: Step | null;
  lostGround?: boolean;
  choices?: Measured[];
}

export const standing = signal<Standing>({});

/** A hint shows first the piece and then the move. */
export const hintLevel = signal<0 | 1 | 2>(0);
export const showChoices = signal(false);

/** The legal step that the user points at in the list. */
export const pointedAt = signal<Step | undefined>(undefined);

function labelOf(distance: Distance | undefined): string {
  if (!distance) return NOT_YET;
  if (distance.atLeast === Infinity) return '∞';
  if (isExact(distance)) return String(distance.atLeast);
  return distance.atMost === Infinity ? `≥${distance.atLeast}` : `${distance.atLeast}–${distance.atMost}`;
}

/** The shortest known routes first, then by their bounds. Two infinities give NaN, which counts as a tie. */
function byPromise(a: Measured, b: Measured): number {
  const total = ({ cost = 0, distance }: Measured, end: 'atMost' | 'atLeast') =>
    cost + (distance?.[end] ?? Infinity);
  return total(a, 'atMost') - total(b, 'atMost') || total(a, 'atLeast') - total(b, 'atLeast') || 0;
}

/** Whether a step of this cost takes all of it off the distance. */
function leadsNearer(cost: number, after: Distance | undefined, before: number): boolean {
  return after !== undefined && after.atMost < Infinity && cost + after.atMost <= before;
}

export const choices = computed((): Choice<Step>[] | undefined => {
  const { choices: measured, distance: here } = standing.value;
  if (!showChoices.value) return undefined;
  return measured?.toSorted(byPromise).map(({ step, cost = 0, distance }) => ({
    step,
    distance: labelOf(distance),
    best: here !== undefined && leadsNearer(cost, distance, here.atLeast),
  }));
});

/** What the board shows of all this. */
export const advice = computed((): { upcoming?: Step; hinted?: Step; choices?: Choice<Step>[] } => {
  const best = standing.value.best ?? undefined;
  return {
    upcoming: pointedAt.value ?? (hintLevel.value === 2 ? best : undefined),
    hinted: hintLevel.value > 0 ? best : undefined,
    choices: choices.value?.filter(({ distance }) => distance !== NOT_YET),
  };
});

export function askForHint(): void {
  hintLevel.value = hintLevel.peek() === 0 ? 1 : 2;
}

type Report = (news: Standing) => void;

/** In batches, since a roomy plan counted in moves has thousands of legal steps. */
async function measureChoices(board: AnyBoard, signal: AbortSignal, report: Report): Promise<void> {
  const measured: Measured[] = board.legalSteps().map((step) => ({ step }));
  for (let from = 0; from < measured.length; from += BOARDS_PER_TASK) {
    const replays = measured.slice(from, from + BOARDS_PER_TASK).map(({ step }) => board.check([step]));
    const known = await distances().lookUp(replays.map((after) => after.board));
    signal.throwIfAborted();
    for (const [index, { board: after, cost }] of replays.entries()) {
      if (!known[index]) {
        report({ choices: [...measured] });
        distances().learn(after, {
          atLeast: (standing.peek().distance?.atLeast ?? 0) - cost,
          atMost: Infinity,
        });
      }
      const distance =
        known[index] ?? (await distances().search(after, { timeLimitMs: CHOICE_SEARCH_MS, signal }));
      measured[from + index] = { step: measured[from + index].step, cost, distance };
    }
  }
  report({ choices: measured });
}

/** A table gives a distance and no route, so the best step is one that leads nearer. */
async function bestByTable(board: AnyBoard, here: Distance): Promise<Step | undefined> {
  if (board.solved || here.atMost === Infinity) return undefined;
  const replays = board.legalSteps().map((step) => board.check([step]));
  const known = await distances().lookUp(replays.map((after) => after.board));
  return replays.find(({ cost }, index) => leadsNearer(cost, known[index], here.atMost))?.steps[0];
}

async function assess(start: AnyBoard, done: readonly Step[], signal: AbortSignal, report: Report) {
  // A hint that is on show stays as it is.
  const recommend = (best: Step | null) => (hintLevel.peek() > 0 && standing.peek().best) || best;
  const onRoute = (distance: Distance) => report({ distance, best: recommend(distance.route?.[0] ?? null) });
  const here = await measureAfter(start, done, { signal, onRoute });
  report({ distance: here.distance });
  const best = here.distance.route?.[0] ?? (await bestByTable(here.board, here.distance));
  report({ best: recommend(best ?? null) });
  if (done.length === 0) return;
  report({ lostGround: lostGround(await measureAfter(start, done.slice(0, -1), { signal }), here) });
}

/** Runs a task that may add to the standing until the returned function is called. */
function consult(task: (signal: AbortSignal, report: Report) => Promise<void>): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  const report: Report = (news) => {
    signal.throwIfAborted();
    standing.value = { ...standing.peek(), ...news };
  };
  untracked(() => task(signal, report)).catch((error: unknown) => {
    if (!signal.aborted) showFailure('The distance to the goal could not be found.', error);
  });
  return () => stopper.abort();
}

export function startAdvice(): void {
  const position = computed(() => (mode.value === 'play' ? replay.value : undefined));
  const settled = computed(() => standing.value.best !== undefined);
  effect(() => {
    void puzzleKey.value;
    closeStaleDistances();
  });
  effect(() => {
    void position.value;
    void puzzleKey.value;
    hintLevel.value = 0;
    pointedAt.value = undefined;
  });
  effect(() => {
    const now = position.value;
    const start = now && startBoard.value;
    // The plan's own answer may sharpen a bound.
    void result.value;
    standing.value = {};
    if (!now || !start) return undefined;
    // Built from the start, so that it is ready when the user leaves the route.
    untracked(distances);
    return consult((signal, report) => assess(start, now.steps, signal, report));
  });
  effect(() => {
    const now = position.value;
    void result.value;
    if (!now || !showChoices.value || !settled.value) return undefined;
    return consult((signal, report) => measureChoices(now.board, signal, report));
  });
}
