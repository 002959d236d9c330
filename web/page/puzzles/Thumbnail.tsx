import { useLayoutEffect, useState } from 'preact/hooks';
import type { Plan } from '../../lib/index.js';
import { puzzles } from '../app/store.js';
import { viewBoxAttribute } from '../board/viewport.js';
import { isLarge } from '../session/large-plans.js';
import { afterNextPaint } from '../ui/after-paint.js';
import { theme } from '../ui/media.js';

/** A small diagram of a plan of any puzzle. It is blank until someone has loaded that puzzle's code. */
export function Thumbnail({ plan }: { plan: Plan }) {
  const [painted, setPainted] = useState<Plan>();
  useLayoutEffect(() => (isLarge(plan) ? afterNextPaint(() => setPainted(plan)) : undefined), [plan]);
  const puzzle = puzzles.value[plan.kind];
  const shown = isLarge(plan) ? painted : plan;
  if (!puzzle || !shown) return null;
  return (
    <svg viewBox={viewBoxAttribute(puzzle.viewBox(shown))}>
      <puzzle.Diagram plan={shown} steps={[]} at={0} theme={theme.value} />
    </svg>
  );
}
