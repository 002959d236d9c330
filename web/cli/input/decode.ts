import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

const LONGEST_MARK = 3;

/** Decodes a stream as browsers do: by its byte-order mark, or as UTF-8 if it has none. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let start = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    const bytes = decoder ? chunk : (start = Buffer.concat([start, chunk]));
    if (!decoder && bytes.length < LONGEST_MARK) continue;
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? new TextDecoder(getBOMEncoding(start) ?? 'utf-8').decode(start);
}
