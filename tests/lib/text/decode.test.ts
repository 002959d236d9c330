import { expect, test } from 'vitest';
import { decodeStream, decodeText } from '../../../web/lib/text/decode.js';

const TEXT = 'title: Café “…”\r\n..\r\nAA';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16(TEXT)],
  ['UTF-16 LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(TEXT).swap16()],
  ['UTF-16 BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('title: Caf\xe9 \x93\x85\x94\r\n..\r\nAA', 'latin1')],
])('%s', async (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  let streamed = '';
  for await (const text of decodeStream([...bytes].map((byte) => Uint8Array.of(byte)))) streamed += text;
  expect(streamed).toBe(TEXT);
});

test('full-width UTF-16 without a mark', () => {
  expect(decodeText(utf16('．．\nＡＡ'))).toBe('．．\nＡＡ');
});

test('an empty file', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
