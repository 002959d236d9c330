import { expect } from 'vitest';
import { PlanError } from '../../../web/lib/model/plan-error.js';
import { readPlan } from '../../../web/lib/text/read-plan.js';

export const ROWS = ['......', '.BBB.X', '.B.B.X', 'DDCC.Y', '..AAAY'];
export const TIDY = ROWS.join('\n');

/** A plan without what has no effect on its answer. */
export function rulesOf(plan) {
  return { ...plan, reading: undefined, title: undefined };
}

export function expectSamePuzzle(paste, tidy) {
  expect(rulesOf(readPlan(paste))).toEqual(rulesOf(readPlan(tidy)));
}

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(PlanError);
    return error;
  }
  throw new Error('It was not refused.');
}

export function refusal(text) {
  return errorOf(() => readPlan(text));
}
