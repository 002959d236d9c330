// How the page and the command get the engine's bytes. The package is built with the bytes in place of this file.
export async function readWasm(): Promise<BufferSource> {
  const url = new URL('./generated/engine.wasm', import.meta.url);
  // This is the case for the command, and for the unbuilt sources that the tests run.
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
