#!/usr/bin/env node
import { CommanderError } from 'commander';
import { readArguments } from './arguments/read-arguments.js';
import { EXIT, UsageError } from './exit.js';
import { complain, endOnFailedOutput } from './output/terminal.js';

// Each command loads only what it needs, so that it starts sooner.
async function main(): Promise<void> {
  // Shells and CI files often leave a variable empty to mean that it is not set.
  if (process.env.PORT === '') delete process.env.PORT;
  const { command, words, flags } = readArguments(process.argv.slice(2));
  if (command === 'serve') return (await import('./commands/serve.js')).serve(flags.port);
  if (command === 'generate' || command === 'harden')
    return (await import('./commands/make.js')).runMake(command, words, flags);
  if (flags.graph) return (await import('./commands/graph.js')).writeGraph(words, flags);
  return (await import('./commands/batch.js')).runBatch(command, words, flags);
}

endOnFailedOutput();
try {
  await main();
} catch (error) {
  if (error instanceof UsageError) complain(`sofa-heist: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  const wasHelpOrVersion = error instanceof CommanderError && error.exitCode === 0;
  if (!wasHelpOrVersion) process.exitCode = EXIT.badInput;
}
