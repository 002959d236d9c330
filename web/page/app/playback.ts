import { effect, signal, untracked } from '@preact/signals';
import { makeMoves, playOn } from '../session/actions/playing.js';
import type { Step } from '../session/puzzle.js';
import { reducedMotion } from '../ui/media.js';
import { announcement } from '../ui/notices.js';
import { act, plan, playing, puzzle, step, steps } from './store.js';

const GLIDE_MS = 260;
const REST_MS = 240;

export const SPEEDS = [0.5, 1, 2, 4, 8];
export const speed = signal(1);

/** The step that the diagram shows. It trails `step`, and is fractional while a piece glides. */
export const shownAt = signal(0);

function glideMs(index: number): number {
  const glided = steps.peek()[index];
  const pace = glided ? (puzzle.peek()?.pace?.(glided) ?? 1) : 1;
  return (GLIDE_MS * pace) / speed.peek();
}

const easeInOut = (t: number) => t * t * (3 - 2 * t);

let frame = 0;

/** Glides over the last stretch to the target. */
function glideTo(target: number): void {
  const from = Math.max(target - 1, Math.min(target + 1, shownAt.peek()));
  const duration = glideMs(Math.floor(Math.min(from, target))) * Math.abs(target - from);
  const started = performance.now();
  const draw = () => {
    const done = (performance.now() - started) / duration;
    shownAt.value = done < 1 ? from + (target - from) * easeInOut(done) : target;
    if (done < 1) frame = requestAnimationFrame(draw);
  };
  draw();
}

/** Makes moves by hand, and glides over what the board has not yet shown of them. */
export function playMoves(made: readonly Step[], dragged = false): void {
  act(makeMoves, made);
  const unseen = puzzle.peek()?.hand.shareToGlide?.(plan.peek(), steps.peek(), made, dragged);
  if (!unseen || reducedMotion.peek()) return;
  shownAt.value = step.peek() - unseen;
  glideTo(step.peek());
}

function announceStep(target: number): void {
  const line = steps.peek();
  const described =
    target > 0
      ? puzzle.peek()?.describeStep(line[target - 1], plan.peek(), line.slice(0, target - 1))
      : undefined;
  announcement.value = described ? `Step ${target} of ${line.length}: ${described}` : 'At the start';
}

export function startPlayback(): void {
  // The state changes first and the diagram follows, so whatever interrupts a glide, it ends on the step shown.
  let last = { line: steps.peek(), target: 0 };
  effect(() => {
    const now = { line: steps.value, target: step.value };
    const before = last;
    last = now;
    untracked(() => {
      cancelAnimationFrame(frame);
      if (now.target !== before.target) announceStep(now.target);
      const adjacent = now.line === before.line && Math.abs(now.target - before.target) === 1;
      if (adjacent && !reducedMotion.value) glideTo(now.target);
      else shownAt.value = now.target;
    });
  });

  let justStarted = true;
  effect(() => {
    if (!playing.value) {
      justStarted = true;
      return undefined;
    }
    const done = step.value;
    const wait = (justStarted ? 0 : glideMs(done - 1)) + (justStarted ? REST_MS / 2 : REST_MS) / speed.value;
    justStarted = false;
    const timer = setTimeout(() => act(playOn), wait);
    return () => clearTimeout(timer);
  });
}
