import type { ShopStep } from '../../lib/index.js';
import type { Step } from './puzzle.js';

/** Takes out each stretch of a path that comes back to where it began. */
export function withoutLoops(path: string): string {
  let kept = '';
  const places = ['0,0'];
  let [row, column] = [0, 0];
  for (const direction of path) {
    row += Number(direction === 'D') - Number(direction === 'U');
    column += Number(direction === 'R') - Number(direction === 'L');
    const earlier = places.indexOf(`${row},${column}`);
    kept = earlier < 0 ? kept + direction : kept.slice(0, earlier);
    places.length = kept.length;
    places.push(`${row},${column}`);
  }
  return kept;
}

/** A move that is carried on does not keep its detours, and one that ends where it began is taken back. */
export function withLastMoveTidied(steps: readonly ShopStep[]): ShopStep[] {
  const last = steps.slice(-1).map(({ piece, path }) => ({ piece, path: withoutLoops(path) }));
  return [...steps.slice(0, -1), ...last.filter(({ path }) => path !== '')];
}

/** How many steps two lines share before they part. */
export function sharedSteps(one: readonly Step[], other: readonly Step[]): number {
  const parting = one.findIndex(
    (step, index) => step !== other[index] && JSON.stringify(step) !== JSON.stringify(other[index]),
  );
  return parting < 0 ? one.length : parting;
}

export function areSameSteps(one: readonly Step[], other: readonly Step[]): boolean {
  return one.length === other.length && sharedSteps(one, other) === one.length;
}

/** Whether two lines make the same pushes, however those are grouped. */
export function areSameWay(one: readonly Step[], other: readonly Step[]): boolean {
  const pushesOf = (step: Step): Step[] =>
    'path' in step ? Array.from(step.path, (path) => ({ piece: step.piece, path })) : [step];
  return areSameSteps(one.flatMap(pushesOf), other.flatMap(pushesOf));
}
