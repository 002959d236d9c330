/** Above this size, an allocation may fail at WebAssembly's 4 GB limit without the system being asked for memory. */
const NEARLY_FULL_BYTES = 3.5 * 2 ** 30;

/** Returns a function that tells whether the running call has been refused more of this memory. */
export function watchMemory(memory: WebAssembly.Memory): () => boolean {
  let refused = false;
  memory.grow = (pages) => {
    refused = true;
    // A search survives most refusals, so the flag is reset before a later call could be blamed on this one.
    queueMicrotask(() => (refused = false));
    const before = WebAssembly.Memory.prototype.grow.call(memory, pages);
    refused = false;
    return before;
  };
  return () => refused || memory.buffer.byteLength > NEARLY_FULL_BYTES;
}
