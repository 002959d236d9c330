import { createReadStream } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { PlanSplitter, type PlanText } from '../../lib/internal.js';
import { complain } from '../output/terminal.js';
import { decodeStream } from './decode.js';
import { findFormat, recordsIn } from './json-lines.js';
import { linesOf } from './lines.js';
import type { Entry } from './question.js';

/** How PNG, JPEG, GIF and WebP begin, once they are decoded as UTF-8. */
const PICTURE = /^(?:\ufffdPNG|\ufffd{3}.{0,4}(?:JFIF|Exif|\0C\0)|GIF8[79]a|RIFF.{1,4}WEBP)/s;
const IS_A_PICTURE = 'is a picture. Only the page reads those: run "sofa-heist serve", and open it there.';

export const nameOf = (path: string): string => (path === '-' ? '<stdin>' : path);

/** The plans of these files, or of standard input, each as soon as it is complete. */
export async function* entriesIn(paths: string[], signal: AbortSignal): AsyncGenerator<Entry> {
  for (const path of paths.length > 0 ? paths : ['-']) {
    const file = nameOf(path);
    try {
      yield* split(file, linesOf(textIn(path, signal)));
    } catch (error) {
      if (signal.aborted) return;
      yield { source: { file }, failure: { code: 'unreadable', message: whyUnreadable(error) } };
    }
  }
}

/** Describes an error from the operating system. Any other error is thrown again. */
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

async function* split(file: string, lines: AsyncGenerator<string, void>): AsyncGenerator<Entry> {
  const { format, read } = await findFormat(lines);
  if (PICTURE.test(read.slice(0, 2).join('\n'))) {
    yield { source: { file }, failure: { code: 'not-text', message: IS_A_PICTURE } };
    await lines.return();
    return;
  }
  async function* allLines() {
    yield* read.splice(0);
    yield* lines;
  }
  yield* format === 'text'
    ? planTextsIn(file, allLines())
    : recordsIn(file, allLines(), format === 'records-with-ids');
}

async function* planTextsIn(file: string, lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  const splitter = new PlanSplitter();
  const entryOf = ({ text, ...place }: PlanText) => ({
    source: { file, ...place },
    question: { plan: text },
  });
  for await (const line of lines) yield* splitter.push(line).map(entryOf);
  yield* splitter.end().map(entryOf);
}
