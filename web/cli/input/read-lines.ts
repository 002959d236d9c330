import { decodeText, findUtf16Order, MAX_TEXT_BYTES } from '../../lib/internal.js';

const BYTES_THAT_SHOW_ENCODING = 4;

export const decodeStream = (bytes: AsyncIterable<Buffer>): AsyncGenerator<string> =>
  keepBreaksWhole(decode(bytes));

/** Holds back the carriage returns that end a piece of text, as the next may begin with their line feed. */
async function* keepBreaksWhole(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const next of texts) {
    const text = held + next;
    held = ['\r\r', '\r'].find((ending) => text.endsWith(ending)) ?? '';
    yield text.slice(0, text.length - held.length);
  }
  yield held;
}

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let held: Buffer = Buffer.alloc(0);
  let encoding: TextDecoder | 'bytes' | undefined;
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!encoding) {
      if (held.length < BYTES_THAT_SHOW_ENCODING) continue;
      const order = findUtf16Order(held);
      encoding = order ? new TextDecoder(order) : 'bytes';
    }
    const ready = held.subarray(0, encoding === 'bytes' ? wholeCharacters(held) : held.length);
    held = held.subarray(ready.length);
    yield encoding === 'bytes' ? decodeText(ready) : encoding.decode(ready, { stream: true });
  }
  yield typeof encoding === 'object' ? encoding.decode() : decodeText(held);
}

/** How many bytes can be decoded now. No character of UTF-8 goes on past an ASCII byte. */
function wholeCharacters(bytes: Buffer): number {
  return bytes.length > MAX_TEXT_BYTES ? bytes.length : bytes.findLastIndex((byte) => byte < 0x80) + 1;
}
