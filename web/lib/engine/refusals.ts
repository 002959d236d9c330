/** Past this, an ordinary allocation may not fit below WebAssembly's 4 GB, and then the system is not even asked. */
const NEARLY_FULL_BYTES = 3.5 * 2 ** 30;

/** Gives a function that tells whether the call now running in this memory has been refused more of it. */
export function watchMemory(memory: WebAssembly.Memory): () => boolean {
  let refused = false;
  memory.grow = (pages) => {
    refused = true;
    // A search survives most refusals, so one must not be blamed for what a later call does.
    queueMicrotask(() => (refused = false));
    const before = WebAssembly.Memory.prototype.grow.call(memory, pages);
    refused = false;
    return before;
  };
  return () => refused || memory.buffer.byteLength > NEARLY_FULL_BYTES;
}
