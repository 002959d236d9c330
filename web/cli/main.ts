#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HELP } from './arguments/help.js';
import { readArguments } from './arguments/read-arguments.js';
import { EXIT, UsageError } from './exit.js';
import { complain, endQuietlyOnClosedPipe, print } from './output/terminal.js';

function version(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

// Each command loads only what it needs, so that it starts sooner.
async function main(): Promise<void> {
  const { command, words, flags } = readArguments(process.argv.slice(2), process.env);
  if (flags.help) return print(HELP);
  if (flags.version) return print([version()]);
  if (command === 'serve') {
    const { serve } = await import('./commands/serve.js');
    const address = await serve(fileURLToPath(new URL('../page', import.meta.url)), flags.port);
    return print([`Sofa Heist is at ${address}`, 'Press Ctrl+C to stop.']);
  }
  if (command === 'generate' || command === 'harden')
    return (await import('./commands/make.js')).runMake(command, words, flags);
  if (flags.graph) return (await import('./commands/graph.js')).writeGraph(words, flags);
  return (await import('./commands/batch.js')).runBatch(command, words, flags);
}

endQuietlyOnClosedPipe();
try {
  await main();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  complain(`sofa-heist: ${error.message}`);
  process.exitCode = EXIT.badInput;
}
