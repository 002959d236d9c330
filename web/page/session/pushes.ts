// The count decides how pushes are grouped into steps, so a place in a game is measured in pushes.
import type { Step } from './puzzle.js';

/** A step of a puzzle other than a shop counts as one push. */
const lengthOf = (step: Step): number => ('path' in step ? step.path.length : 1);

export function pushesIn(steps: readonly Step[]): number {
  return steps.reduce((sum, step) => sum + lengthOf(step), 0);
}

/** How many of the steps are complete after this many pushes. */
export function stepsWithin(steps: readonly Step[], pushes: number): number {
  let left = pushes;
  const beyond = steps.findIndex((step) => (left -= lengthOf(step)) < 0);
  return beyond < 0 ? steps.length : beyond;
}

/** If this many pushes end in the middle of a step, splits that step in two. */
export function partedAt(steps: readonly Step[], pushes: number): readonly Step[] {
  const index = stepsWithin(steps, pushes);
  const [step, cut] = [steps.at(index), pushes - pushesIn(steps.slice(0, index))];
  if (!step || cut === 0 || !('path' in step)) return steps;
  const parts = [step.path.slice(0, cut), step.path.slice(cut)];
  return steps.toSpliced(index, 1, ...parts.map((path) => ({ piece: step.piece, path })));
}

/** How many steps two lists have in common at their start. */
export function sharedSteps(one: readonly Step[], other: readonly Step[]): number {
  const parting = one.findIndex(
    (step, index) => step !== other[index] && JSON.stringify(step) !== JSON.stringify(other[index]),
  );
  return parting < 0 ? one.length : parting;
}

export function areSameSteps(one: readonly Step[], other: readonly Step[]): boolean {
  return one.length === other.length && sharedSteps(one, other) === one.length;
}
