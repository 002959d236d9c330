// Stands in for the package's engine/wasm.ts, so that the command starts without unpacking anything.
import { readFile } from 'node:fs/promises';

const PATH = '../lib/engine/generated/engine.wasm';

export const readWasm = (): Promise<BufferSource> => readFile(new URL(PATH, import.meta.url));
