import { Command } from 'commander';
import { version } from '../../../package.json';
import { UsageError } from '../exit.js';
import { complain, print } from '../output/terminal.js';
import type { Flags } from './flags.js';
import { COSTS, PIECES, PORT, SEARCH_OPTIONS, SEED } from './options.js';

export interface Request {
  command: 'solve' | 'check' | 'analyze' | 'generate' | 'harden' | 'serve';
  /** The arguments that are neither the command nor options. Most are files, and `-` is standard input. */
  words: string[];
  flags: Flags;
}

const NOTES = `
"sofa-heist COMMAND --help" lists the options that only one command has.

With no file, or with -, standard input is read. A line of %% separates plans,
and a Rush Hour database holds one a line. So do JSON Lines, which are answered
in JSON as they arrive: {"id": 1, "plan": "../AA"}, with "moves" for check.

A plan is a grid: . is floor, # is wall, A is the sofa, and each other letter is
a piece. The sofa must reach the top row. This one takes 13 pushes:

  echo '....../.BBB.X/.B.B.X/DDCC.Y/..AAAY' | sofa-heist --boards

Ctrl+C prints the best route so far. NO_COLOR turns colour off.

Exit status:
  0    every answer is proven, "impossible" included
  1    the output could not be written, or the program failed
  2    bad input or usage
  3    a limit stopped a search
  130  Ctrl+C`;

const linesOf = (text: string): string[] => text.trimEnd().split('\n');

function describeProgram(): Command {
  const program = new Command('sofa-heist')
    .description('Finds and proves the shortest solution of a sliding-block puzzle.')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this text')
    .helpCommand(false)
    .addHelpText('after', NOTES)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => void print(linesOf(text)),
      outputError: (text) => linesOf(text.replace(/^error/, 'sofa-heist')).forEach(complain),
    })
    .exitOverride();
  for (const option of SEARCH_OPTIONS) program.addOption(option);

  program
    .command('solve [files...]', { isDefault: true })
    .description('print the cost and the route (the default)')
    .option('--boards', 'draw the board after each step');
  program.command('check [file] [moves...]').description('grade a move list, given as a file or as itself');
  program
    .command('analyze [files...]')
    .description("count a shop's positions and find the hardest")
    .option('--graph', 'write the position graph as GraphML, to the file named *.graphml if there is one');
  program
    .command('generate [files...]')
    .description('make levels like a shop')
    .addOption(COSTS)
    .addOption(PIECES)
    .addOption(SEED);
  program.command('harden [files...]').description('look for the hardest layout like a shop').addOption(SEED);
  program
    .command('serve')
    .description('serve the page on this computer')
    .configureHelp({ showGlobalOptions: false })
    .addOption(PORT);
  return program;
}

/** Throws a `CommanderError` once it has printed the help, the version or what is wrong. */
export function readArguments(args: string[]): Request {
  const program = describeProgram();
  let chosen = program;
  program.hook('preSubcommand', (_, command) => void (chosen = command));
  // Commander would also take a word after `--` for a command, although only files may stand there.
  const isCommand = (word: string) => program.commands.some((command) => command.name() === word);
  const hasOnlyFiles = args.includes('--') && !args.slice(0, args.indexOf('--')).some(isCommand);
  program.parse(hasOnlyFiles ? ['solve', ...args] : args, { from: 'user' });

  const command = chosen.name() as Request['command'];
  const flags = chosen.optsWithGlobals<Flags>();
  if (command === 'serve' && Object.keys(program.opts()).length > 0)
    throw new UsageError('The only option of serve is --port.');
  if (flags.json && (flags.boards || flags.graph))
    throw new UsageError(`Choose one of --json and --${flags.boards ? 'boards' : 'graph'}.`);
  return { command, words: chosen.args, flags };
}
