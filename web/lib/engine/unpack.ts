interface NodeGlobals {
  process?: { getBuiltinModule?(name: 'node:zlib'): { gunzipSync(bytes: Uint8Array): BufferSource } };
  Buffer: { from(text: string, encoding: 'base64'): Uint8Array };
}

/** The bytes of a file that was gzipped and written as base64, which is how the package carries its engine. */
export async function unpack(base64: string): Promise<BufferSource> {
  // Node takes ten times as long to load its web streams as to unpack the engine with zlib. An import would trouble bundlers.
  const node = globalThis as unknown as NodeGlobals;
  const zlib = node.process?.getBuiltinModule?.('node:zlib');
  if (zlib) return zlib.gunzipSync(node.Buffer.from(base64, 'base64'));

  // `Uint8Array.from` and `Response` would be shorter, but together they make this more than twice as slow.
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);

  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value);
  return new Blob(parts).arrayBuffer();
}
