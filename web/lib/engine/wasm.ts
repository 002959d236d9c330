// The page's way to the engine's bytes. The package and the command are each built with another in its place.
export async function readWasm(): Promise<BufferSource> {
  const url = new URL('./generated/engine.wasm', import.meta.url);
  // Where the sources run unbuilt, as under the tests.
  if (url.protocol === 'file:') {
    // A name in a variable keeps bundlers from looking for the module in a browser.
    const name = 'node:fs/promises';
    const files = (await import(/* @vite-ignore */ name)) as { readFile(path: URL): Promise<BufferSource> };
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The engine could not be loaded: ${response.status} for ${url.href}`);
  return response.arrayBuffer();
}
