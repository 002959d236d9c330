import { createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';
import { explore, type Plan, type PositionGraph, type ShopPlan } from '../../lib/index.js';
import type { Flags } from '../arguments/flags.js';
import { fitToMachine } from '../arguments/limits.js';
import { catchInterruption, EXIT, raiseExitStatus, UsageError } from '../exit.js';
import { plansIn } from './plans.js';
import { failed, type Source } from '../input/question.js';
import { graphMl } from '../output/graphml.js';
import { ProgressLine } from '../output/progress.js';
import { Reporter } from '../output/reporter.js';
import { complain, print } from '../output/terminal.js';

const LINES_AT_ONCE = 1000;

const isGraphFile = (path: string): boolean => /\.graphml$/i.test(path);

/** Writes the position graph of one plan to standard output, or to the file named `*.graphml`. */
export async function writeGraph(words: string[], flags: Flags): Promise<void> {
  const [outputs, inputs] = [words.filter(isGraphFile), words.filter((word) => !isGraphFile(word))];
  const onlyOne = new UsageError(
    '--graph takes one plan, and writes to standard output or to one file named *.graphml.',
  );
  if (outputs.length > 1 || inputs.length > 1) throw onlyOne;
  const { limits } = fitToMachine({ ...flags, jobs: 1 });
  const signal = catchInterruption();
  const reporter = new Reporter(flags);

  let given: { source: Source; plan: Plan } | undefined;
  for await (const next of plansIn(inputs, flags, reporter, signal)) {
    if (given) throw onlyOne;
    given = next;
  }
  if (!given) return;

  const progress = new ProgressLine();
  const onProgress = progress.update.bind(progress);
  let graph: PositionGraph;
  try {
    graph = await explore(given.plan, { ...limits, signal, onProgress }).finally(() => progress.clear());
  } catch (error) {
    return reporter.refuseWork(given.source, failed(error).failure);
  }
  const batches = inBatches(graphMl(given.plan as ShopPlan, graph), signal);
  const path = outputs.at(0);
  try {
    if (path) await writeWholeFile(path, batches);
    else for await (const lines of batches) await print(lines);
  } catch (error) {
    if (!signal.aborted)
      complain(`sofa-heist: cannot write ${path ?? 'the output'}: ${(error as Error).message}`);
    raiseExitStatus(EXIT.failed);
  }
}

/** Throws if the signal fires, so that part of a graph is never taken for the whole. */
async function* inBatches(lines: Iterable<string>, signal: AbortSignal): AsyncGenerator<string[]> {
  const batch: string[] = [];
  for (const line of lines) {
    if (batch.push(line) < LINES_AT_ONCE) continue;
    yield batch.splice(0);
    // A fast write never yields to the event loop, so without this pause Ctrl+C would not be noticed.
    await setImmediate();
    signal.throwIfAborted();
  }
  yield batch;
}

/** If anything goes wrong, the file is left as it was. */
async function writeWholeFile(path: string, batches: AsyncIterable<string[]>): Promise<void> {
  async function* texts() {
    for await (const lines of batches) yield `${lines.join('\n')}\n`;
  }
  const fill = (file: string, flags: string) => pipeline(texts, createWriteStream(file, { flags }));
  // A device or a named pipe must be written to, and not replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return fill(path, 'w');
  // write-file-atomic exits silently on this signal. With a handler, the write fails with a reason instead.
  process.on('SIGXFSZ', () => {});
  // The library's own write needs all the text at once and ignores a partial write. So it is given an empty text, and
  // this hook, which it awaits, fills the temporary file.
  // eslint-disable-next-line @typescript-eslint/no-misused-promises
  await writeFileAtomic(path, '', { tmpfileCreated: (file) => fill(file, 'r+') });
}
