import type { Count, Plan, ShopStep } from '../../lib/index.js';
import type { Step } from './puzzle.js';

const STRETCHES: Record<Count, RegExp> = { pushes: /./g, slides: /(.)\1*/g, moves: /.+/g };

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

/** Adds steps to a line, so that each step of a shop's line costs 1. A move that ends where it began is taken back. */
export function extended(plan: Plan, line: readonly Step[], more: readonly Step[]): Step[] {
  if (plan.kind !== 'shop') return [...line, ...more];
  const joined = [...line] as ShopStep[];
  for (const { piece, path } of more as ShopStep[]) {
    const continued = joined.at(-1)?.piece === piece ? (joined.pop()?.path ?? '') : '';
    const whole = plan.count === 'moves' ? withoutLoops(continued + path) : continued + path;
    joined.push(...(whole.match(STRETCHES[plan.count]) ?? []).map((stretch) => ({ piece, path: stretch })));
  }
  return joined;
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
export function areSameWay(plan: Plan, one: readonly Step[], other: readonly Step[]): boolean {
  const inPushes = plan.kind === 'shop' ? { ...plan, count: 'pushes' as const } : plan;
  return areSameSteps(extended(inPushes, [], one), extended(inPushes, [], other));
}
