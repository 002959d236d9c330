import { checkOptions } from '../checks/options.js';
import type { Options, Plan, Result } from '../model/types.js';
import { readBareRows } from '../text/tidy/bare-rows.js';
import { planOf } from './plan-of.js';
import { openSearch } from './search.js';

/** Finds the shortest route, or proves that there is none. At a limit it resolves with what it has. */
export async function solve(plan: string | Plan, options: Options = {}): Promise<Result> {
  // Check the options first, so that a bad option is reported before a bad plan and without waiting.
  checkOptions(options);
  return solveChecked(planOf(plan, options), { ...options });
}

/** The plan must have passed `checkPlan`, and must not change meanwhile. */
export async function solveChecked(plan: Plan, options: Options): Promise<Result> {
  const search = await openSearch(plan);
  try {
    return await search.run(options);
  } finally {
    search.close();
  }
}

/** TopCoder's method: the fewest pushes that bring `A` into the top row, or -1. Rejects if a limit stops the proof. */
export async function leastPushes(rows: string[]): Promise<number> {
  const result = await solve(readBareRows(rows));
  if (result.status === 'optimal') return result.cost;
  if (result.status === 'impossible') return -1;
  throw new Error(
    `The ${result.stoppedBy} limit stopped the proof; at least ${result.lowerBound} pushes are needed. solve() takes higher limits.`,
  );
}
