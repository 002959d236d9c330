import { InvalidArgumentError, Option } from 'commander';
import { readCosts, readCount, readMegabytes, readMilliseconds, readWhole } from './values.js';

function withValue(usage: string, about: string, expected: string, read: (text: string) => unknown): Option {
  return new Option(usage, about).argParser((text) => {
    const value = read(text);
    if (value === undefined) throw new InvalidArgumentError(`It must be ${expected}.`);
    return value;
  });
}

/** The options of every command but `serve`. */
export const SEARCH_OPTIONS = [
  new Option('--json', 'print one line of JSON for each plan'),
  withValue(
    '--as <name>',
    'which reading to take, where a text has several',
    "a reading's name",
    (text) => text || undefined,
  ),
  withValue(
    '--count <word>',
    'what costs 1: pushes, slides or moves (default: as the plan says)',
    'pushes, slides or moves',
    readCount,
  ),
  withValue(
    '--time-limit <time>',
    'for each plan: seconds, or as 500ms, 2min or none (default: 30, and 10 for harden)',
    'a time such as 30, 500ms, 2min or none',
    readMilliseconds,
  ),
  withValue(
    '--memory-limit <size>',
    'for each plan: megabytes, or as 2GB, up to 4GB (default: 1024, if that fits)',
    'a size above 0 such as 64 or 2GB',
    readMegabytes,
  ),
  withValue(
    '--jobs <number>',
    'how many cores to use (default: as many as fit in memory)',
    'a number from 1 to 1024',
    (text) => readWhole(text, 1, 1024),
  ),
];

export const COSTS = new Option('--costs <list>', 'one cost for each level to make: 5-34, or 10,20,20')
  .argParser(readCosts)
  .makeOptionMandatory();

export const PIECES = withValue(
  '--pieces <number>',
  'how many pieces each level has (default: any number)',
  'a number from 1 to 128',
  (text) => readWhole(text, 1, 128),
);

export const SEED = withValue(
  '--seed <number>',
  'where the random choices start (default: at random)',
  'a whole number of up to 15 digits',
  (text) => readWhole(text, 0, 1e15 - 1),
);

export const PORT = withValue(
  '--port <number>',
  '0 picks a free one (default: 7632)',
  'a number from 0 to 65535',
  (text) => readWhole(text, 0, 65535),
).env('PORT');
