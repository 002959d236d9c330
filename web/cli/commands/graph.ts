import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { explore, type Plan, PlanError, type PositionGraph, type ShopPlan } from '../../lib/index.js';
import type { Flags } from '../arguments/grammar.js';
import { catchInterruption, EXIT, raiseExitStatus, UsageError } from '../exit.js';
import { plansIn } from './plans.js';
import { faultOf, type Source } from '../input/question.js';
import { graphMl } from '../output/graphml.js';
import { ProgressLine } from '../output/progress.js';
import { Reporter } from '../output/reporter.js';
import { complain, print } from '../output/terminal.js';
import { limitsIn } from '../threads/answer.js';

const LINES_AT_ONCE = 1000;

const isGraphFile = (path: string): boolean => /\.graphml$/i.test(path);

/** Writes the position graph of one plan to standard output, or to the file named `*.graphml`. */
export async function writeGraph(words: string[], flags: Flags): Promise<void> {
  const [outputs, inputs] = [words.filter(isGraphFile), words.filter((word) => !isGraphFile(word))];
  const onlyOne = new UsageError(
    '--graph takes one plan, and writes to standard output or to one file named *.graphml.',
  );
  if (outputs.length > 1 || inputs.length > 1) throw onlyOne;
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
    graph = await explore(given.plan, { ...limitsIn(flags), signal, onProgress }).finally(() =>
      progress.clear(),
    );
  } catch (error) {
    const isLimit = error instanceof PlanError && error.code === 'too-large';
    return reporter.refuse(given.source, faultOf(error), isLimit ? EXIT.stopped : undefined);
  }
  await writeLines(inBatches(graphMl(given.plan as ShopPlan, graph), signal), outputs.at(0));
}

async function* inBatches(lines: Iterable<string>, signal: AbortSignal): AsyncGenerator<string[]> {
  const batch: string[] = [];
  for (const line of lines) {
    if (batch.push(line) < LINES_AT_ONCE) continue;
    yield batch.splice(0);
    // Writing may never wait, and Ctrl+C would go unheard.
    await setImmediate();
    if (signal.aborted) return;
  }
  yield batch;
}

async function writeLines(batches: AsyncIterable<string[]>, path?: string): Promise<void> {
  if (path === undefined) {
    for await (const lines of batches) await print(lines);
    return;
  }
  async function* texts() {
    for await (const lines of batches) yield lines.map((line) => `${line}\n`).join('');
  }
  try {
    await pipeline(texts, createWriteStream(path));
  } catch (error) {
    complain(`sofa-heist: cannot write the output: ${(error as Error).message}`);
    raiseExitStatus(EXIT.failed);
  }
}
