import { createReadStream } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { PlanSplitter, type PlanText } from '../../lib/internal.js';
import { complain } from '../output/terminal.js';
import { decodeStream } from './decode.js';
import { formatOf, JsonLines } from './json-lines.js';
import type { Entry } from './question.js';

interface Splitter {
  push(text: string): Entry[];
  end(): Entry[];
}

/** How PNG, JPEG, GIF and WebP begin, once they are decoded as UTF-8. */
const PICTURE = /^(?:\ufffdPNG|\ufffd{3}.{0,4}(?:JFIF|Exif|\0C\0)|GIF8[79]a|RIFF.{1,4}WEBP)/s;
const IS_A_PICTURE = 'is a picture. Only the page reads those: run "sofa-heist serve", and open it there.';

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

function textIn(path: string, signal: AbortSignal): AsyncIterable<string> {
  if (path === '-' && process.stdin.isTTY) {
    const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
    complain(`Type or paste a plan, then press ${end} on a new line. (--help shows an example.)`);
  }
  return decodeStream(addAbortSignal(signal, path === '-' ? process.stdin : createReadStream(path)));
}

async function* split(file: string, texts: AsyncIterable<string>): AsyncGenerator<Entry> {
  let start = '';
  let splitter: Splitter | undefined;
  const splitterFor = (format: ReturnType<typeof formatOf>): Splitter =>
    format && format !== 'text' ? new JsonLines(file, format === 'records-with-ids') : plainText(file);
  for await (const text of texts) {
    if (splitter) {
      yield* splitter.push(text);
      continue;
    }
    if (PICTURE.test((start += text))) {
      yield { source: { file }, fault: { code: 'not-text', message: IS_A_PICTURE } };
      return;
    }
    const format = formatOf(start);
    if (format) yield* (splitter = splitterFor(format)).push(start);
  }
  if (!splitter) yield* (splitter = splitterFor(formatOf(`${start}\n`))).push(start);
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
    end: () => splitter.end().map(entry),
  };
}
