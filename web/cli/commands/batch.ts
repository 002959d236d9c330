import { createReadStream, existsSync } from 'node:fs';
import { pMapIterable } from 'p-map';
import type { Progress } from '../../lib/index.js';
import { MAX_TEXT_BYTES } from '../../lib/internal.js';
import type { Flags } from '../arguments/flags.js';
import { fitToMachine } from '../arguments/limits.js';
import { catchInterruption, UsageError } from '../exit.js';
import { decodeStream } from '../input/decode.js';
import { entriesIn, nameOf, whyUnreadable } from '../input/entries.js';
import { type Entry, withFlags } from '../input/question.js';
import { ProgressLine, showsProgress } from '../output/progress.js';
import { Reporter } from '../output/reporter.js';
import type { Finding } from '../threads/answer.js';
import { QuestionQueue } from '../threads/question-queue.js';
import { WorkerPool } from '../threads/worker-pool.js';

/** How many plans are read ahead of the output, for each thread. */
const PLANS_AHEAD = 256;

/** Answers the plans of all files, several at a time. The answers are printed in order and then forgotten. */
export async function runBatch(command: Finding['command'], words: string[], flags: Flags): Promise<void> {
  const [paths, moves] = command === 'check' ? [words.slice(0, 1), await movesIn(words)] : [words];
  const signal = catchInterruption();
  const { jobs, limits } = fitToMachine(flags);
  const pool = new WorkerPool(jobs);
  const queue = new QuestionQueue(pool, { command, limits }, signal);
  const reporter = new Reporter(flags, { severalFiles: paths.length > 1, movesFile: moves?.file });
  let reported = 0;

  async function answer(entry: Entry, index: number) {
    if ('failure' in entry) return { source: entry.source, outcome: entry };
    const question = { ...withFlags(entry.question, flags), inJson: reporter.wantsJson(entry.source) };
    question.moves ??= moves?.text;
    if (command === 'check' && question.moves == null) return { source: entry.source, outcome: NO_MOVES };

    const progress = new ProgressLine();
    // The progress line shows only the plan whose answer is to be printed next.
    const onProgress = (update: Progress) => index === reported && progress.update(update);
    const outcome = await queue.ask(question, showsProgress ? onProgress : undefined);
    progress.clear();
    return { source: entry.source, outcome };
  }

  const outcomes = pMapIterable(entriesIn(paths, signal), answer, { concurrency: jobs * PLANS_AHEAD });
  let isOver = false;
  // After Ctrl+C one more answer is printed. The loop still runs to its end, so that no thread is left working.
  for await (const { source, outcome } of outcomes) {
    isOver ||= !outcome;
    if (!outcome || isOver) continue;
    await ('failure' in outcome
      ? reporter.refuse(source, outcome.failure)
      : reporter.report(source, outcome));
    reported++;
    isOver = signal.aborted;
  }
  await pool.close();
}

const NO_MOVES = {
  failure: {
    code: 'no-moves',
    message: 'There are no moves to check. Give them after the file, or as "moves" in JSON Lines.',
  },
};

/** The arguments after the plan's file are the name of a file of moves, or else the moves themselves. */
async function movesIn([planPath, ...words]: string[]): Promise<{ file: string; text: string } | undefined> {
  if (words.length === 0) return undefined;
  const path = words.join(' ');
  if (path === '-' && planPath === '-')
    throw new UsageError('Only one of the plan and the moves can be standard input.');
  if (path !== '-' && !existsSync(path)) return { file: '<moves>', text: path };
  let text = '';
  try {
    for await (const part of decodeStream(path === '-' ? process.stdin : createReadStream(path))) {
      // The reader refuses any text past the limit, so the rest need not be read.
      if ((text += part).length > MAX_TEXT_BYTES) break;
    }
  } catch (error) {
    throw new UsageError(`${path} ${whyUnreadable(error)}.`);
  }
  return { file: nameOf(path), text };
}
