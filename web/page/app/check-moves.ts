import type { Step } from '../session/puzzle.js';
import { isExact } from './distances.js';
import type { AnyBoard } from './hand.js';
import { lostGround, measureAfter } from './measure.js';

/** What is to be said of a list of legal moves. */
export type Judgement =
  | { kind: 'lost-ground'; index: number; surelyFirst: boolean }
  | { kind: 'optimal' }
  | { kind: 'on-course'; remaining: number }
  | { kind: 'impossible' }
  | { kind: 'unproven' };

export async function judgeMoves(
  start: AnyBoard,
  steps: readonly Step[],
  signal: AbortSignal,
): Promise<Judgement> {
  const after = (count: number) => measureAfter(start, steps.slice(0, count), { signal });
  const costAfter = (count: number) => start.check(steps.slice(0, count)).cost;

  const first = await after(0);
  if (first.distance.atLeast === Infinity) return { kind: 'impossible' };
  const last = await after(steps.length);
  const lost = lostGround(first, last);
  if (lost === undefined || (!lost && !isExact(last.distance))) return { kind: 'unproven' };
  if (!lost)
    return last.board.solved ? { kind: 'optimal' } : { kind: 'on-course', remaining: last.distance.atLeast };

  // Ground once lost is never regained, so the first loss can be found by halving.
  let [sound, spoilt, surelyFirst] = [0, steps.length, true];
  while (spoilt - sound > 1) {
    const middle = (sound + spoilt) >> 1;
    // A step that the next one continues for free is judged by where the two end.
    let end = middle;
    while (end < steps.length && costAfter(end + 1) === costAfter(end)) end++;
    const verdict = lostGround(first, await after(end));
    if (verdict) spoilt = middle;
    else [sound, surelyFirst] = [middle, verdict === false];
  }
  return { kind: 'lost-ground', index: spoilt - 1, surelyFirst };
}
