import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Plan } from '../../lib/index.js';
import { puzzles } from '../app/store.js';
import { Still } from '../board/Still.js';
import { isLarge } from '../session/large-plans.js';
import { afterNextPaint } from '../ui/after-paint.js';
import { theme } from '../ui/media.js';
import { loadPuzzle } from './registry.js';

/** A small picture of a plan of any puzzle. It is blank until that puzzle's code has loaded. */
export function Thumbnail({ plan }: { plan: Plan }) {
  // If the code does not load, opening the plan says so.
  useEffect(() => void loadPuzzle(plan.kind).catch(() => undefined), [plan.kind]);
  const [painted, setPainted] = useState<Plan>();
  useLayoutEffect(() => (isLarge(plan) ? afterNextPaint(() => setPainted(plan)) : undefined), [plan]);
  const puzzle = puzzles.value[plan.kind];
  const shown = isLarge(plan) ? painted : plan;
  return puzzle && shown && <Still puzzle={puzzle} plan={shown} steps={[]} at={0} theme={theme.value} />;
}
