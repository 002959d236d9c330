import createEngine, { type MainModule } from './generated/engine.js';
import { watchMemory } from './refusals.js';
import { checkVectors } from './vector-check.js';
import { readWasm } from './wasm.js';

export type Engine = MainModule;

/** The start of the message of an out-of-memory abort. Every other abort is rethrown with a different message. */
const OUT_OF_MEMORY = 'Aborted()';

/** This is more than everyday puzzles need, including the 15-puzzle's tables that the engine keeps between calls. */
const LARGE_BYTES = 128 * 2 ** 20;
/** The waits before each collection. In Node 24 the first one does not always free the engine. */
const IDLE_WAITS_MS = [1000, 2000, 4000, 8000];

let compiled: Promise<WebAssembly.Module> | undefined;
let loading: Promise<Engine> | undefined;
/** A strong reference while the engine is small, and a weak one after that. */
let shared: { deref(): Engine | undefined } | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

const memories = new WeakMap<Engine, WebAssembly.Memory>();
const aborted = new WeakSet<Engine>();

/** The engine that this thread's searches share. A failed load is tried again by the next call. */
export async function loadEngine(): Promise<Engine> {
  return shared?.deref() ?? (loading ??= share().finally(() => (loading = undefined)));
}

async function share(): Promise<Engine> {
  const engine = await newEngine();
  shared = { deref: () => engine };
  return engine;
}

/**
 * Call this when some work in the engine ends. WebAssembly's memory never shrinks, so the only way to give it back is
 * to let the whole engine be collected. A call that comes before the collection reuses the same engine.
 */
export function releaseIfLarge(engine: Engine): void {
  if (memories.get(engine)!.buffer.byteLength <= LARGE_BYTES) return;
  if (shared?.deref() === engine) shared = new WeakRef(engine);
  collectAfter(IDLE_WAITS_MS);
}

function collectAfter([wait, ...laterWaits]: number[]): void {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    promptCollection();
    if (laterWaits.length > 0) collectAfter(laterWaits);
  }, wait);
  // Only Node's timers have `unref`, and only they would keep a program from ending.
  (idleTimer as { unref?(): void }).unref?.();
}

/**
 * An idle program may never collect garbage, but V8 does when a large buffer is allocated. An untouched buffer takes no
 * memory.
 */
function promptCollection(): void {
  try {
    new ArrayBuffer(LARGE_BYTES);
  } catch {
    // A runtime that refuses the buffer has already collected what it could.
  }
}

/**
 * Calls into the engine, and returns undefined if it runs out of memory. Its large allocations fail gracefully, but a
 * small one aborts and may leave an object in an inconsistent state. Any other abort is a bug, and is thrown.
 */
export function unlessOutOfMemory<Value>(engine: Engine, call: () => Value): Value | undefined {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    retire(engine);
    if (error.message.startsWith(OUT_OF_MEMORY)) return undefined;
    throw error;
  }
}

/** Whether a call into this engine has ever been cut short. */
export const hasAborted = (engine: Engine): boolean => aborted.has(engine);

function retire(engine: Engine): void {
  aborted.add(engine);
  if (shared?.deref() === engine) shared = undefined;
}

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await readWasm());
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

/** An engine with a memory of its own. */
export async function newEngine(): Promise<Engine> {
  checkVectors();
  const module = await (compiled ??= compile());
  let memory!: WebAssembly.Memory;
  let engine: Engine | undefined = undefined;
  let wasRefused = () => false;

  engine = await new Promise<Engine>((resolve, reject) => {
    createEngine({
      instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => {
            memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory)!;
            wasRefused = watchMemory(memory);
            done(instance);
          })
          .catch(reject);
      },
      // Emscripten prints each abort just before it throws. The thrown message is the same whatever the cause.
      printErr(message: string) {
        if (!message.startsWith('Aborted(')) return;
        if (engine) retire(engine);
        throw new WebAssembly.RuntimeError(
          wasRefused() ? `${OUT_OF_MEMORY}: out of memory.` : `The engine has a bug: ${message}`,
        );
      },
    }).then(resolve, reject);
  });
  memories.set(engine, memory);
  return engine;
}
