import { parseArgs } from 'node:util';
import { UsageError } from '../exit.js';
import { type Command, COMMANDS, type Flag, type FlagRule, FLAGS, type Flags } from './grammar.js';

export interface Request {
  command: Command;
  /** What is neither the command nor an option: files, mostly, where `-` is standard input. */
  words: string[];
  flags: Flags;
}

const RULES: Record<string, FlagRule> = FLAGS;

const isCommand = (word: string): word is Command => Object.hasOwn(COMMANDS, word);
const isFlag = (name: string): name is Flag => Object.hasOwn(FLAGS, name);

export function readArguments(args: string[], env: NodeJS.ProcessEnv): Request {
  const { command, given, words } = sortWords(args);
  if (given.has('help')) return { command, words, flags: { help: true } };
  if (given.has('version')) return { command, words, flags: { version: true } };

  const allowed: Flag[] = COMMANDS[command].flags;
  const flags: Record<string, unknown> = {};
  for (const [flag, text] of given) {
    if (!allowed.includes(flag)) throw new UsageError(`--${flag} is not an option of ${command}.`);
    flags[flag] = readValue(RULES[flag], text, `--${flag}`);
  }
  for (const form of ['boards', 'graph']) {
    if (flags.json && flags[form]) throw new UsageError(`Choose one of --json and --${form}.`);
  }
  if (command === 'generate' && !flags.costs)
    throw new UsageError('generate needs --costs, such as --costs 5-34.');
  if (command === 'serve') {
    if (words.length > 0) throw new UsageError(`serve takes no file, but was given "${words[0]}".`);
    if (env.PORT) flags.port ??= readValue(FLAGS.port, env.PORT, 'PORT');
  }
  return { command, words, flags };
}

function readValue({ value }: FlagRule, text = '', source: string): unknown {
  if (!value) return true;
  const read = value.read(text);
  if (read === undefined) throw new UsageError(`${source} must be ${value.expected}, not "${text}".`);
  return read;
}

// The strict mode of parseArgs would answer `--time-limit -5` with a lecture on dashes.
function sortWords(args: string[]) {
  const options = Object.entries(RULES).map(
    ([name, { value, short }]) =>
      [name, { type: value ? 'string' : 'boolean', ...(short && { short }) }] as const,
  );
  const { tokens } = parseArgs({ args, options: Object.fromEntries(options), strict: false, tokens: true });
  const given = new Map<Flag, string | undefined>();
  const words: string[] = [];
  let command: Command = 'solve';
  let commandMayFollow = true;
  for (const token of tokens) {
    if (token.kind === 'option') {
      const { name, rawName, value } = token;
      if (!isFlag(name)) throw new UsageError(`There is no option ${rawName}. --help lists them.`);
      const needsValue = 'value' in FLAGS[name];
      if (needsValue !== (value !== undefined)) {
        throw new UsageError(`${rawName} ${needsValue ? 'needs a' : 'takes no'} value.`);
      }
      given.set(name, value);
      continue;
    }
    if (token.kind === 'positional') {
      if (commandMayFollow && isCommand(token.value)) command = token.value;
      else words.push(token.value);
    }
    commandMayFollow = false;
  }
  return { command, given, words };
}
