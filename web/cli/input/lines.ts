import { MAX_TEXT_BYTES } from '../../lib/internal.js';

/** A line of JSON has room for a plan and a move list at their limits, with their escapes. */
export const MAX_JSON_LINE = 4 * MAX_TEXT_BYTES;

/**
 * Yields each line of a stream as soon as it ends, however the stream is cut into chunks. A line that is too long is
 * yielded as soon as it passes its limit, so that it can be refused, and the rest of it is skipped.
 */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string, void> {
  let line = '';
  let isSkipping = false;
  let returnsInRow = 0;
  for await (const chunk of chunks) {
    for (const [token] of chunk.matchAll(/[^\r\n]+|[\r\n]/g)) {
      // CR LF and CR CR LF are each one line end. So a second CR ends a blank line only if no LF follows it.
      if (returnsInRow > 1 && token !== '\n') yield '';
      if (token !== '\r' && token !== '\n') {
        if (!isSkipping) line += token;
      } else if (returnsInRow === 0) {
        if (!isSkipping) yield line;
        [line, isSkipping] = ['', false];
      }
      returnsInRow = token === '\r' ? returnsInRow + 1 : 0;
      if (line.length > MAX_TEXT_BYTES && (line.length > MAX_JSON_LINE || !/^\s*\{/.test(line))) {
        yield line;
        [line, isSkipping] = ['', true];
      }
    }
  }
  if (!isSkipping) yield line;
}
