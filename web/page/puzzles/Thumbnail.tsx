import { useEffect, useState } from 'preact/hooks';
import type { Plan } from '../../lib/index.js';
import { puzzles } from '../app/store.js';
import { Still } from '../board/Still.js';
import { afterNextPaint } from '../ui/after-paint.js';
import { theme } from '../ui/media.js';
import { loadPuzzle } from './registry.js';

/** A larger shop takes as long to draw small as on the board, so it gets a task of its own. */
const MOST_CELLS_AT_ONCE = 200;

const isLarge = (plan: Plan): boolean =>
  plan.kind === 'shop' && plan.grid.length * plan.grid[0].length > MOST_CELLS_AT_ONCE;

/** A small picture of a plan of any puzzle. It is blank until that puzzle's code has loaded. */
export function Thumbnail({ plan }: { plan: Plan }) {
  // If the code does not load, opening the plan says so.
  useEffect(() => void loadPuzzle(plan.kind).catch(() => undefined), [plan.kind]);
  const [painted, setPainted] = useState<Plan>();
  useEffect(() => (isLarge(plan) ? afterNextPaint(() => setPainted(plan)) : undefined), [plan]);
  const puzzle = puzzles.value[plan.kind];
  const shown = isLarge(plan) ? painted : plan;
  return puzzle && shown && <Still puzzle={puzzle} plan={shown} steps={[]} at={0} theme={theme.value} />;
}
