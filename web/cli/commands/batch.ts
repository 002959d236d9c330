import { createReadStream } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import { PlanError } from '../../lib/index.js';
import { Answerer } from '../output/reporter.js';
import type { BatchRequest } from '../arguments/read-arguments.js';
import { EXIT, raiseExitStatus } from '../exit.js';
import { readLines } from '../input/read-lines.js';
import { splitPlans, type PlanText } from '../input/split-plans.js';
import { complain } from '../output/terminal.js';

/** Answers every plan of every file, one at a time, holding nothing of those that are done. */
export async function runBatch(request: BatchRequest): Promise<void> {
  const interruption = new AbortController();
  const answerer = new Answerer(request, interruption.signal);
  let answering = false;

  // Not `once`: under npx, one Ctrl+C arrives twice.
  process.on('SIGINT', () => {
    raiseExitStatus(EXIT.interrupted);
    interruption.abort();
    if (!answering) process.exit();
  });

  for (const path of request.files) {
    const file = path === '-' ? '<stdin>' : path;
    for await (const planText of plansIn(path, file)) {
      answering = true;
      await answerer.answer(file, planText).catch((error: unknown) => reportFault(file, planText, error));
      if (interruption.signal.aborted) return;
      answering = false;
      // Easy plans never wait for anything, and Ctrl+C or a closed pipe would go unheard.
      await setImmediate();
    }
  }
}

async function* plansIn(path: string, file: string): AsyncGenerator<PlanText> {
  if (path === '-' && process.stdin.isTTY) {
    const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
    complain(`Type or paste a plan, then press ${end} on a new line. (--help shows an example.)`);
  }
  try {
    yield* splitPlans(readLines(path === '-' ? process.stdin : createReadStream(path)));
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    complain(`${file}: cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? String(error)}`);
    raiseExitStatus(EXIT.badInput);
  }
}

function reportFault(file: string, { firstLine, line }: PlanText, error: unknown): void {
  if (!(error instanceof PlanError)) {
    complain(`${file}:${line}: failed: ${String(error)}`);
    return raiseExitStatus(EXIT.failed);
  }
  const place = error.line === undefined ? [line] : [firstLine + error.line - 1, error.column];
  complain(`${[file, ...place].filter((part) => part !== undefined).join(':')}: ${error.message}`);
  raiseExitStatus(EXIT.badInput);
}
