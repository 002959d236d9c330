import { createReadStream, fstatSync, statSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import { decodeStream, PlanSplitter, type PlanText } from '../../lib/internal.js';
import { complain } from '../output/terminal.js';
import { isTooShortToTell, JsonLines } from './json-lines.js';
import type { Entry } from './question.js';

/** A pipe that is silent for this long is taken to be waiting for an answer. */
const PAUSE_MS = 100;
const PAUSE = Symbol('pause');

interface Splitter {
  push(text: string): Entry[];
  pause?(): Entry[];
  end(): Entry[];
}

export const nameOf = (path: string): string => (path === '-' ? '<stdin>' : path);

/** The plans of these files, or of standard input, each as soon as it is complete. */
export async function* entriesIn(paths: string[], signal: AbortSignal): AsyncGenerator<Entry> {
  for (const path of paths.length > 0 ? paths : ['-']) {
    const file = nameOf(path);
    try {
      yield* split(file, textIn(path, signal));
    } catch (error) {
      if (signal.aborted) return;
      yield { source: { file }, fault: { code: 'unreadable', message: whyUnreadable(error) } };
    }
  }
}

/** Throws the error again unless it comes from the system. */
export function whyUnreadable(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  return `cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? String(error)}`;
}

function textIn(path: string, signal: AbortSignal): AsyncIterable<string | typeof PAUSE> {
  const isTyped = path === '-' && process.stdin.isTTY;
  if (isTyped) {
    const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
    complain(`Type or paste a plan, then press ${end} on a new line. (--help shows an example.)`);
  }
  const isPipe = !isTyped && !(path === '-' ? fstatSync(0) : statSync(path)).isFile();
  const texts = decodeStream(addAbortSignal(signal, path === '-' ? process.stdin : createReadStream(path)));
  return isPipe ? withPauses(texts) : texts;
}

async function* withPauses(texts: AsyncIterator<string>): AsyncGenerator<string | typeof PAUSE> {
  try {
    for (;;) {
      const next = texts.next();
      // Timers fire before input is polled, so after a busy spell the pipe gets one more look.
      const silence = setTimeout(PAUSE_MS, undefined, { ref: false }).then(() => setImmediate(PAUSE));
      if ((await Promise.race([next, silence])) === PAUSE) yield PAUSE;
      const part = await next;
      if (part.done) return;
      yield part.value;
    }
  } finally {
    await texts.return?.();
  }
}

async function* split(file: string, texts: AsyncIterable<string | typeof PAUSE>): AsyncGenerator<Entry> {
  let start = '';
  let splitter: Splitter | undefined;
  const choose = (): Splitter => JsonLines.for(file, start) ?? plainText(file);
  for await (const text of texts) {
    if (text === PAUSE) yield* splitter?.pause?.() ?? [];
    else if (splitter) yield* splitter.push(text);
    else if (!isTooShortToTell((start += text))) yield* (splitter = choose()).push(start);
  }
  if (!splitter) yield* (splitter = choose()).push(start);
  yield* splitter.end();
}

function plainText(file: string): Splitter {
  const splitter = new PlanSplitter();
  const entry = ({ text, ...place }: PlanText): Entry => ({
    source: { file, ...place },
    question: { plan: text },
  });
  return {
    push: (text) => splitter.push(text).map(entry),
    pause: () => splitter.pause().map(entry),
    end: () => splitter.end().map(entry),
  };
}
