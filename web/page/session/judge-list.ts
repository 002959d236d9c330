import { isExact } from './distances.js';
import { lostGround, prospectAfter, type Gauge } from './measure.js';
import type { Step } from './puzzle.js';
import type { CheckedList, Judgement } from './session.js';

const STEPS_PER_TASK = 16;

async function findArrival(
  { start, signal }: Gauge,
  steps: readonly Step[],
): Promise<CheckedList['arrival']> {
  let board = start;
  for (let done = 0; done <= steps.length; done++) {
    if (board.solved) return { done, cost: start.check(steps.slice(0, done)).cost };
    if (done < steps.length) board = board.apply(steps[done]);
    if ((done + 1) % STEPS_PER_TASK === 0) await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  return undefined;
}

async function judge(gauge: Gauge, steps: readonly Step[]): Promise<Judgement> {
  const first = await prospectAfter(gauge, []);
  if (first.distance.atLeast === Infinity) return { kind: 'impossible' };
  const last = await prospectAfter(gauge, steps);
  const lost = lostGround(first, last);
  if (lost === undefined || (!lost && !isExact(last.remaining))) return { kind: 'unproven' };
  if (!lost)
    return last.board.solved ? { kind: 'optimal' } : { kind: 'on-course', remaining: last.remaining.atLeast };

  // Ground once lost is never regained, so the first loss can be found by halving.
  let [sound, spoilt, surelyFirst] = [0, steps.length, true];
  while (spoilt - sound > 1) {
    const middle = (sound + spoilt) >> 1;
    const verdict = lostGround(first, await prospectAfter(gauge, steps.slice(0, middle)));
    if (verdict) spoilt = middle;
    else [sound, surelyFirst] = [middle, verdict === false];
  }
  return { kind: 'lost-ground', index: spoilt - 1, surelyFirst };
}

/** Finds where a list's legal moves first reach the goal, and where they first lose ground. */
export async function judgeList(gauge: Gauge, { steps }: CheckedList): Promise<Partial<CheckedList>> {
  return { arrival: await findArrival(gauge, steps), judgement: await judge(gauge, steps) };
}
