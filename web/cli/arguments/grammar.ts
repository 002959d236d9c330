// The commands and their options. Both the parser and the help are made from these tables.
import { MOST_LEVELS, readCosts, readCount, readMegabytes, readMilliseconds, readWhole } from './values.js';

export interface FlagRule {
  about: string;
  short?: string;
  /** Absent for a switch. */
  value?: { name: string; expected: string; read: (text: string) => unknown };
}

const takes = <Value>(name: string, expected: string, read: (text: string) => Value | undefined) => ({
  name,
  expected,
  read,
});

export const FLAGS = {
  json: { about: 'print one JSON result a line' },
  boards: { about: 'draw the board after each step' },
  graph: { about: 'write the position graph as GraphML, to a FILE named *.graphml if there is one' },
  as: {
    about: 'which reading to take, where a text has several',
    value: takes('NAME', "a reading's name", (text) => text || undefined),
  },
  costs: {
    about: 'one for each level to make: 5-34, or 10,20,20',
    value: takes('LIST', `at most ${MOST_LEVELS} costs, as in 5-34 or 10,20,20`, readCosts),
  },
  seed: {
    about: 'the same seed gives the same pack (default: random)',
    value: takes('NUMBER', 'a whole number of up to 15 digits', (text) => readWhole(text, 0, 1e15 - 1)),
  },
  count: {
    about: 'what costs 1: pushes, slides or moves (default: as the plan says)',
    value: takes('WORD', 'pushes, slides or moves', readCount),
  },
  'time-limit': {
    about: 'for each plan: seconds, or as 500ms, 2min or none (default: 30, and 10 for harden)',
    value: takes('TIME', 'a time such as 30, 500ms, 2min or none', readMilliseconds),
  },
  'memory-limit': {
    about: 'for each plan: megabytes, or as 2GB (default: 1024)',
    value: takes('SIZE', 'a size above 0 such as 64 or 2GB', readMegabytes),
  },
  jobs: {
    about: 'how many cores to use (default: all)',
    value: takes('NUMBER', 'a number from 1 to 1024', (text) => readWhole(text, 1, 1024)),
  },
  port: {
    about: '0 picks a free one (default: $PORT, or else 7632 if it is free)',
    value: takes('NUMBER', 'a number from 0 to 65535', (text) => readWhole(text, 0, 65535)),
  },
  help: { about: 'print this text', short: 'h' },
  version: { about: 'print the version', short: 'v' },
} satisfies Record<string, FlagRule>;

export type Flag = keyof typeof FLAGS;

export type Flags = {
  [Name in Flag]?: (typeof FLAGS)[Name] extends { value: { read: (text: string) => infer Value } }
    ? Value
    : true;
};

const SEARCHING: Flag[] = ['json', 'as', 'count', 'time-limit', 'memory-limit', 'jobs'];

export const COMMANDS = {
  solve: {
    usage: '[solve] [FILE...]',
    about: 'print the cost and the route',
    flags: [...SEARCHING, 'boards'],
  },
  check: {
    usage: 'check FILE MOVES',
    about: 'grade a move list, given as a file or as itself',
    flags: SEARCHING,
  },
  analyze: {
    usage: 'analyze [FILE...]',
    about: "count a shop's positions and find the hardest",
    flags: [...SEARCHING, 'graph'],
  },
  generate: {
    usage: 'generate FILE --costs LIST',
    about: 'make levels like a shop',
    flags: [...SEARCHING, 'costs', 'seed'],
  },
  harden: {
    usage: 'harden FILE',
    about: 'furnish a shop anew, as hard as can be found',
    flags: [...SEARCHING, 'seed'],
  },
  serve: { usage: 'serve', about: 'serve the page on this computer', flags: ['port'] },
} satisfies Record<string, { usage: string; about: string; flags: Flag[] }>;

export type Command = keyof typeof COMMANDS;
