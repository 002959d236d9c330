// Readers for the values of options. For invalid text they return nothing, or throw a more specific error.
import { InvalidArgumentError } from 'commander';
import type { Count } from '../../lib/index.js';

// This repeats the package's list, because `serve` starts without loading the package.
const COUNTS: Count[] = ['pushes', 'slides', 'moves'];
const MILLISECONDS_IN = { '': 1000, ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
const MEGABYTES_IN = { '': 1, m: 1, mb: 1, mib: 1, g: 1024, gb: 1024, gib: 1024 };
const MOST_LEVELS = 10_000;
const MOST_COST = 1_000_000;

export const readCount = (text: string): Count | undefined =>
  COUNTS.find((word) => word === text.toLowerCase());

function readAmount(text: string, units: Record<string, number>): number | undefined {
  const [, digits, unit = ''] = /^(\d+(?:\.\d*)?|\.\d+) ?([a-z]*)$/.exec(text.toLowerCase()) ?? [];
  return digits && Object.hasOwn(units, unit) ? Number(digits) * units[unit] : undefined;
}

export function readMilliseconds(text: string): number | undefined {
  return /^(none|inf|infinity)$/i.test(text) ? Infinity : readAmount(text, MILLISECONDS_IN);
}

export const readMegabytes = (text: string): number | undefined =>
  readAmount(text, MEGABYTES_IN) || undefined;

export function readWhole(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
}

/** Numbers and ranges between commas: `5-7,10,10` is 5, 6, 7, 10 and 10. */
export function readCosts(text: string): number[] {
  const costs: number[] = [];
  for (const part of text.split(',')) {
    const [, first, last = first] = /^ *(\d+)(?:-(\d+))? *$/.exec(part) ?? [];
    if (!first)
      throw new InvalidArgumentError(
        'Each cost must be a whole number of 0 or more, as in 5-34 or 10,20,20.',
      );
    if (Number(last) > MOST_COST) throw new InvalidArgumentError(`A cost can be at most ${MOST_COST}.`);
    const length = Number(last) - Number(first) + 1;
    if (length < 1) throw new InvalidArgumentError(`The range runs backwards. Write ${last}-${first}.`);
    if (costs.length + length > MOST_LEVELS)
      throw new InvalidArgumentError(`A pack can have at most ${MOST_LEVELS} levels.`);
    costs.push(...Array.from({ length }, (_, step) => Number(first) + step));
  }
  return costs;
}
