import { MAX_TEXT_BYTES } from '../model/limits.js';
import { getBOMEncoding, legacyHookDecode } from './libraries.js';

/** A file's text, by the web's own rule: as its byte-order mark says, or else in the encoding given. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, utf16Order(bytes) ?? 'utf-8');
  // Libraries that guess take a small plan in Windows-1252 for Big5 or EUC-JP.
  return text.includes('\ufffd') ? legacyHookDecode(bytes, 'windows-1252') : text;
}

/** No library knows UTF-16 without its mark. Only it has zero bytes: the high halves of ASCII. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const encoding = getBOMEncoding(bytes);
  if (encoding) return encoding === 'utf-8' ? undefined : encoding;
  const zero = bytes.subarray(0, 64).indexOf(0);
  return zero < 0 ? undefined : zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** The same for a stream, whose chunks may end in the middle of a character. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let held = new Uint8Array();
  let utf16: TextDecoder | false | undefined;
  for await (const chunk of chunks) {
    const bytes = new Uint8Array(held.length + chunk.length);
    bytes.set(held);
    bytes.set(chunk, held.length);
    held = bytes;
    if (utf16 === undefined && bytes.length < 2) continue;
    const order = utf16 === undefined && utf16Order(bytes);
    utf16 ??= order ? new TextDecoder(order) : false;
    // No character of UTF-8 goes on past an ASCII byte.
    const end =
      utf16 || bytes.length > MAX_TEXT_BYTES ? bytes.length : bytes.findLastIndex((byte) => byte < 0x80) + 1;
    held = bytes.subarray(end);
    yield utf16 ? utf16.decode(bytes, { stream: true }) : decodeText(bytes.subarray(0, end));
  }
  yield utf16 ? utf16.decode() : decodeText(held);
}
