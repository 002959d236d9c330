import { useEffect } from 'preact/hooks';
import type { Plan } from '../../lib/index.js';
import { puzzles } from '../app/store.js';
import { Still } from '../board/Still.js';
import type { Step } from '../session/puzzle.js';
import { theme } from '../ui/media.js';
import { loadPuzzle } from './registry.js';

/** A small picture of a plan of any puzzle, after any steps. It is blank until that puzzle's code has loaded. */
export function Thumbnail({ plan, steps = [] }: { plan: Plan; steps?: readonly Step[] }) {
  // If the code does not load, opening the plan says so.
  useEffect(() => void loadPuzzle(plan.kind).catch(() => undefined), [plan.kind]);
  const puzzle = puzzles.value[plan.kind];
  return puzzle && <Still puzzle={puzzle} plan={plan} steps={steps} at={steps.length} theme={theme.value} />;
}
