import { PlanError } from '../model/plan-error.js';
import { COUNTS } from '../model/shop/rules.js';
import type { Options } from '../model/types.js';
import { oneOf } from '../model/wording.js';

const DEFAULT_TIME_LIMIT_MS = 30_000;
const DEFAULT_MEMORY_LIMIT_MB = 1024;

export interface Limits {
  /** Both on the clock of `performance.now()`. */
  started: number;
  deadline: number;
  memoryLimitBytes: number;
  signal?: AbortSignal;
}

type Rule = [expected: string, accepts: (value: unknown) => boolean];

const RULES: Record<keyof Options, Rule> = {
  as: ['the name of a reading', (value) => typeof value === 'string'],
  count: [oneOf(COUNTS.map((count) => `'${count}'`)), (value) => COUNTS.some((count) => count === value)],
  timeLimitMs: ['a number of 0 or more', (value) => typeof value === 'number' && value >= 0],
  memoryLimitMb: ['a number above 0', (value) => typeof value === 'number' && value > 0],
  signal: ['an AbortSignal', (value) => typeof value === 'object' && value !== null && 'aborted' in value],
  onProgress: ['a function', (value) => typeof value === 'function'],
};

const MOST_COST = 1_000_000;
const isCost = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MOST_COST;

const SEED: Rule = ['a whole number', Number.isSafeInteger];
const PIECES: Rule = [
  'a whole number of 1 or more',
  (value) => Number.isSafeInteger(value) && Number(value) >= 1,
];
const COSTS: Rule = [
  `an array of whole numbers from 0 to ${MOST_COST}`,
  (value) => Array.isArray(value) && Array.from(value).every(isCost),
];

function checkOptions(options: unknown, rules: Record<string, Rule> = RULES, required?: string): void {
  if (typeof options !== 'object' || options === null) {
    throw new PlanError('bad-option', 'The options must be an object.');
  }
  for (const name of Object.keys(rules)) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined && name !== required) continue;
    const [expected, accepts] = rules[name];
    if (!accepts(value)) throw new PlanError('bad-option', `The option ${name} must be ${expected}.`);
  }
}

export function checkHardenOptions(options: unknown): void {
  checkOptions(options, { ...RULES, seed: SEED });
}

export function checkGenerateOptions(options: unknown): void {
  checkOptions(options, { ...RULES, seed: SEED, costs: COSTS, pieces: PIECES }, 'costs');
}

/** Checks the options, and starts the clock. */
export function limitsOf(options: Options): Limits {
  checkOptions(options);
  const started = performance.now();
  return {
    started,
    deadline: started + (options.timeLimitMs ?? DEFAULT_TIME_LIMIT_MS),
    memoryLimitBytes: (options.memoryLimitMb ?? DEFAULT_MEMORY_LIMIT_MB) * 2 ** 20,
    signal: options.signal,
  };
}
