// Each reads the value of one option, and gives nothing for text that is not such a value.
import type { Count } from '../../lib/index.js';

// Not the package's list, since `serve` starts without loading the package.
const COUNTS: Count[] = ['pushes', 'slides', 'moves'];
const MILLISECONDS_IN = { '': 1000, ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
const MEGABYTES_IN = { '': 1, m: 1, mb: 1, mib: 1, g: 1024, gb: 1024, gib: 1024 };
export const MOST_LEVELS = 10_000;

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
export function readCosts(text: string): number[] | undefined {
  const costs: number[] = [];
  for (const part of text.split(',')) {
    const [, first, last = first] = /^ *(\d{1,6})(?:-(\d{1,6}))? *$/.exec(part) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (!(length > 0) || costs.length + length > MOST_LEVELS) return undefined;
    costs.push(...Array.from({ length }, (_, step) => Number(first) + step));
  }
  return costs;
}
