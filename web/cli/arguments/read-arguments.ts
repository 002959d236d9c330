import { parseArgs } from 'node:util';
import type { Count, Options } from '../../lib/index.js';
import { UsageError } from '../exit.js';

export interface BatchRequest {
  command: 'solve' | 'analyze';
  /** `-` is standard input. */
  files: string[];
  json: boolean;
  boards: boolean;
  options: Options;
}

export type Request =
  BatchRequest | { command: 'serve'; port?: number } | { command: 'help' } | { command: 'version' };

const FLAGS = {
  json: { type: 'boolean' },
  boards: { type: 'boolean' },
  count: { type: 'string' },
  'time-limit': { type: 'string' },
  'memory-limit': { type: 'string' },
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Flag = keyof typeof FLAGS;
type Command = 'solve' | 'analyze' | 'serve';

const FLAGS_OF: Record<Command, Flag[]> = {
  solve: ['json', 'boards', 'count', 'time-limit', 'memory-limit'],
  analyze: ['json', 'count', 'time-limit', 'memory-limit'],
  serve: ['port'],
};

// Not the package's list, since `serve` starts without loading the package.
const COUNTS: Count[] = ['pushes', 'slides', 'moves'];
const MILLISECONDS_IN = { '': 1000, ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
const MEGABYTES_IN = { '': 1, m: 1, mb: 1, mib: 1, g: 1024, gb: 1024, gib: 1024 };

const isCommand = (word = ''): word is Command => Object.hasOwn(FLAGS_OF, word);
const isFlag = (name: string): name is Flag => Object.hasOwn(FLAGS, name);

export function readArguments(args: string[], env: NodeJS.ProcessEnv): Request {
  const { given, words, named } = sortWords(args);
  if (given.has('help')) return { command: 'help' };
  if (given.has('version')) return { command: 'version' };

  const command = named ?? 'solve';
  for (const flag of given.keys()) {
    if (!FLAGS_OF[command].includes(flag)) throw new UsageError(`--${flag} is not an option of ${command}.`);
  }
  const valueOf = <T>(flag: Flag, read: (text: string) => T) => {
    const text = given.get(flag);
    return text === undefined ? undefined : read(text);
  };

  if (command === 'serve') {
    if (words.length > 0) throw new UsageError(`serve takes no file, but was given "${words[0]}".`);
    const port = valueOf('port', (text) => readPort(text, '--port'));
    return { command, port: port ?? (env.PORT ? readPort(env.PORT, 'PORT') : undefined) };
  }
  if (given.has('json') && given.has('boards')) throw new UsageError('Choose one of --json and --boards.');
  return {
    command,
    files: words.length > 0 ? words : ['-'],
    json: given.has('json'),
    boards: given.has('boards'),
    options: {
      count: valueOf('count', readCount),
      timeLimitMs: valueOf('time-limit', readTime),
      memoryLimitMb: valueOf('memory-limit', readMemory),
    },
  };
}

// The strict mode of parseArgs would answer `--time-limit -5` with a lecture on dashes.
function sortWords(args: string[]) {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const given = new Map<Flag, string | undefined>();
  const words: string[] = [];
  let named: Command | undefined;
  let commandMayFollow = true;
  for (const token of tokens) {
    if (token.kind === 'option') {
      const { name, rawName, value } = token;
      if (!isFlag(name)) throw new UsageError(`There is no option ${rawName}. --help lists them.`);
      const needsValue = FLAGS[name].type === 'string';
      if (needsValue !== (value !== undefined)) {
        throw new UsageError(`${rawName} ${needsValue ? 'needs a' : 'takes no'} value.`);
      }
      given.set(name, value);
      continue;
    }
    if (token.kind === 'positional') {
      if (commandMayFollow && isCommand(token.value)) named = token.value;
      else words.push(token.value);
    }
    commandMayFollow = false;
  }
  return { given, words, named };
}

function readCount(text: string): Count {
  const count = COUNTS.find((word) => word === text.toLowerCase());
  if (!count) throw new UsageError(`--count must be pushes, slides or moves, not "${text}".`);
  return count;
}

function readAmount(text: string, units: Record<string, number>): number {
  const [, digits, unit = ''] = /^(\d+(?:\.\d*)?|\.\d+) ?([a-z]*)$/.exec(text.toLowerCase()) ?? [];
  return Object.hasOwn(units, unit) ? Number(digits) * units[unit] : NaN;
}

function readTime(text: string): number {
  const milliseconds = /^(none|inf|infinity)$/i.test(text) ? Infinity : readAmount(text, MILLISECONDS_IN);
  if (milliseconds >= 0) return milliseconds;
  throw new UsageError(`--time-limit must be a time such as 30, 500ms, 2min or none, not "${text}".`);
}

function readMemory(text: string): number {
  const megabytes = readAmount(text, MEGABYTES_IN);
  if (megabytes > 0) return megabytes;
  throw new UsageError(`--memory-limit must be a size above 0 such as 64 or 2GB, not "${text}".`);
}

function readPort(text: string, source: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`${source} must be a number from 0 to 65535, not "${text}".`);
}
