// Checks the objects of options that programs pass.
import { PlanError } from '../model/plan-error.js';
import { COUNTS } from '../model/shop/rules.js';
import type { Options } from '../model/types.js';
import { oneOf } from '../model/wording.js';

export type Rule = [expected: string, accepts: (value: unknown) => boolean, isRequired?: boolean];

const MOST_COST = 1_000_000;

export const isWhole = (value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

const SEARCH_OPTIONS: Record<keyof Options, Rule> = {
  as: ['the name of a reading', (value) => typeof value === 'string'],
  count: [oneOf(COUNTS.map((count) => `'${count}'`)), (value) => COUNTS.some((count) => count === value)],
  timeLimitMs: ['a number of 0 or more', (value) => typeof value === 'number' && value >= 0],
  memoryLimitMb: ['a number above 0', (value) => typeof value === 'number' && value > 0],
  signal: ['an AbortSignal', (value) => typeof value === 'object' && value !== null && 'aborted' in value],
  onProgress: ['a function', (value) => typeof value === 'function'],
};

export const HARDEN_OPTIONS: Record<string, Rule> = {
  ...SEARCH_OPTIONS,
  seed: ['a whole number', Number.isSafeInteger],
};

export const GENERATE_OPTIONS: Record<string, Rule> = {
  ...HARDEN_OPTIONS,
  costs: [
    `an array of whole numbers from 0 to ${MOST_COST}`,
    (value) => Array.isArray(value) && Array.from(value).every((cost) => isWhole(cost, 0, MOST_COST)),
    true,
  ],
  pieces: ['a whole number of 1 or more', (value) => isWhole(value, 1)],
};

export function checkOptions(
  options: unknown,
  rules: Record<string, Rule> = SEARCH_OPTIONS,
  noun = 'option',
): void {
  if (typeof options !== 'object' || options === null)
    throw new PlanError('bad-option', `The ${noun}s must be an object.`);
  for (const name of Object.keys(rules)) {
    const value = (options as Record<string, unknown>)[name];
    const [expected, accepts, isRequired] = rules[name];
    if ((value !== undefined || isRequired) && !accepts(value))
      throw new PlanError('bad-option', `The ${noun} ${name} must be ${expected}.`);
  }
}
