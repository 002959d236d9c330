// The built engine is committed, so that building the page and the package needs only Node. hashes.json records the
// sources that it was built from, and the outputs.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ensureEmscripten } from '../setup/emscripten.js';
import { ensureNpmPackages } from '../setup/npm-packages.js';
import { hashFiles } from '../support/hash.js';
import { inRoot, listCppFiles, listFiles } from '../support/paths.js';
import { findProgram } from '../support/run.js';
import { announce, TaskError } from '../support/task.js';
import { configure } from './cmake.js';

const GENERATED = 'web/lib/engine/generated';
const OUTPUTS = ['engine.d.ts', 'engine.js', 'engine.wasm'];
const RECORD = inRoot(GENERATED, 'hashes.json');

const hashSources = () => hashFiles([...listFiles('CMakeLists.txt'), ...listCppFiles('engine')]);

// Hashing the outputs too catches a merge that took the record from one side and the WASM from the other.
function recordFor(sources) {
  const outputs = hashFiles(listFiles(...OUTPUTS.map((name) => `${GENERATED}/${name}`)));
  return `${JSON.stringify({ sources, outputs }, null, 2)}\n`;
}

function isCurrent() {
  return existsSync(RECORD) && readFileSync(RECORD, 'utf8').replaceAll('\r', '') === recordFor(hashSources());
}

export function configureWasm() {
  ensureNpmPackages();
  const { folder, env } = ensureEmscripten();
  // Emscripten looks for tsc on PATH to write the engine's types.
  const PATH = [inRoot('node_modules/.bin'), env.PATH ?? process.env.PATH].join(delimiter);
  return configure('wasm', {
    settings: ['-DCMAKE_BUILD_TYPE=Release'],
    wrapper: findProgram('emcmake', [folder]),
    env: { ...env, PATH },
  });
}

function compile() {
  announce('Compiling the engine to WebAssembly (a new toolchain first spends minutes on its own libraries)');
  const { folder, build } = configureWasm();
  build('engine');
  return folder;
}

export function buildEngine({ force = false } = {}) {
  if (!force && isCurrent()) return;
  // The hash is taken first, so that a file saved during the compile leaves the engine marked as stale.
  const sources = hashSources();
  const folder = compile();
  mkdirSync(inRoot(GENERATED), { recursive: true });
  for (const name of OUTPUTS) copyFileSync(join(folder, name), inRoot(GENERATED, name));
  writeFileSync(RECORD, recordFor(sources));
}

/** Compiles without touching the committed engine, and fails if that one is stale. */
export function checkEngine() {
  compile();
  if (!isCurrent()) {
    throw new TaskError(`The engine in ${GENERATED} is stale. Run "npm run build:engine" and commit it.`);
  }
}
