import createEngine, { type MainModule } from './generated/engine.js';
import { watchMemory } from './refusals.js';
import { readWasm } from './wasm.js';

export type Engine = MainModule;

/** How an abort for want of memory begins. No other abort gets out under Emscripten's own words. */
const OUT_OF_MEMORY = 'Aborted()';

let compiled: Promise<WebAssembly.Module> | undefined;
let shared: Promise<Engine> | undefined;
let current: Engine | undefined;

/** The one engine of this thread. A failed load is tried again by the next call. */
export function loadEngine(): Promise<Engine> {
  shared ??= instantiate().catch((error: unknown) => {
    compiled = shared = undefined;
    throw error;
  });
  return shared;
}

/**
 * Calls into the engine, and gives nothing if it runs out of memory. Its large allocations fail gracefully, but a small
 * one aborts, and may leave the object that was at work half changed. Any other abort is a bug, and is thrown.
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
export const hasAborted = (engine: Engine): boolean => engine !== current;

function retire(engine: Engine): void {
  if (engine === current) shared = current = undefined;
}

async function instantiate(): Promise<Engine> {
  const module = await (compiled ??= readWasm().then((bytes) => WebAssembly.compile(bytes)));
  let engine: Engine | undefined = undefined;
  let wasRefused = () => false;

  engine = await new Promise<Engine>((resolve, reject) => {
    createEngine({
      instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => {
            wasRefused = watchMemory(instance);
            done(instance);
          })
          .catch(reject);
      },
      // Emscripten prints each abort just before it throws, and says the same whatever the cause.
      printErr(message: string) {
        if (!message.startsWith('Aborted(')) return;
        if (engine) retire(engine);
        throw new WebAssembly.RuntimeError(
          wasRefused() ? `${OUT_OF_MEMORY}: out of memory.` : `The engine has a bug: ${message}`,
        );
      },
    }).then(resolve, reject);
  });
  return (current = engine);
}
