// On ice a piece goes all the way by itself, so a drag does not carry it: it only chooses among the piece's slides.
import { computed, signal } from '@preact/signals';
import type { Cell } from '../../lib/index.js';
import { replay } from '../app/boards.js';
import { playMoves } from '../app/playback.js';
import type { Step } from '../session/puzzle.js';
import { minus, reachOf, towards } from './geometry.js';
import type { Gesture } from './gesture.js';

/** In cells. A shorter drag chooses nothing, so that a finger can come back and change its mind. */
const LEAST_PULL = 0.35;

const held = signal<{ from: typeof replay.value; slides: readonly Step[]; chosen?: Step } | undefined>(
  undefined,
);

/**
 * The slides of the piece that is held, and the one that letting go would make. It is cleared when the position
 * changes.
 */
export const aim = computed(() => (held.value && held.value.from === replay.value ? held.value : undefined));

/** `slides` maps each direction to its slide. `tapped` holds the steps that a tap makes. */
export function beginAim(slides: ReadonlyMap<string, Step>, tapped: readonly Step[]): Gesture {
  const [from, all] = [replay.peek(), [...slides.values()]];
  let isTap = true;
  return {
    isExact: true,
    follow(trail, points) {
      const way: readonly Cell[] = points ?? trail;
      const pull = minus(way[way.length - 1], way[0]);
      const isPulled = reachOf(pull) >= LEAST_PULL;
      isTap &&= !isPulled;
      const chosen = isPulled ? slides.get(towards(pull)[0]) : undefined;
      if (!held.peek() || held.peek()?.chosen !== chosen) held.value = { from, slides: all, chosen };
    },
    end(keep) {
      const chosen = aim.peek()?.chosen;
      const steps = chosen ? [chosen] : isTap ? tapped : [];
      held.value = undefined;
      if (keep && steps.length > 0 && replay.peek() === from) playMoves(steps);
    },
  };
}
