import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { ensureCppTool } from '../setup/cpp-tools.js';
import { ensureEmscripten } from '../setup/emscripten.js';
import { hashFiles } from '../support/hash.js';
import { withIncludes } from '../support/includes.js';
import { inCache, inRoot, listCppFiles, root } from '../support/paths.js';
import { findProgram, outputOf } from '../support/run.js';
import { TaskError } from '../support/task.js';
import { configureWasm } from './engine.js';
import { configureNative } from './native.js';

function commandsIn(folder) {
  const commands = JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8'));
  return new Map(commands.map(({ file, command }) => [resolve(file), command]));
}

function askEmscripten(...args) {
  const { folder, env } = ensureEmscripten();
  const answer = outputOf(findProgram('em++', [folder]), args, { env });
  if (answer === undefined) throw new TaskError(`em++ ${args.join(' ')} failed.`);
  return answer.trim();
}

// conda-forge's clang-tidy comes without the compiler's own headers, which Emscripten's Clang has.
function builtinHeaders(tidy) {
  const hasOwn = existsSync(join(dirname(realpathSync(tidy)), '../lib/clang'));
  return hasOwn ? [] : [`-resource-dir=${askEmscripten('-print-resource-dir')}`];
}

// em++ adds these itself, so they are missing from the commands that CMake records.
function wasmFlags() {
  const sysroot = askEmscripten('--cflags').match(/--sysroot=(.+?sysroot)/)[1];
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    '-Xclang',
    '-iwithsysroot/include/compat',
  ];
}

/** Returns the file that records a pass. Its name hashes all the check's inputs, but not the checkout's path. */
function recordOfPass(file, facts) {
  const hash = createHash('sha256').update(hashFiles(withIncludes(file)));
  for (const fact of facts) hash.update(`\0${fact.replaceAll(root, '')}`);
  return inCache('clang-tidy', hash.digest('hex'));
}

/**
 * Checks the engine with its WebAssembly flags and the tests with native ones. Files that passed before are skipped.
 */
export async function runClangTidy() {
  const tidy = ensureCppTool('clang-tidy');
  const version = outputOf(tidy, ['--version']);
  const common = [...builtinHeaders(tidy), '-Wno-unknown-warning-option'];
  const builds = [
    { folder: configureWasm().folder, flags: [...common, ...wasmFlags()] },
    { folder: configureNative().folder, flags: common },
  ].map((build) => ({ ...build, commands: commandsIn(build.folder) }));

  const waiting = listCppFiles('engine', 'tests/engine').filter((file) => file.endsWith('.cpp'));
  const faulty = [];

  async function check(file) {
    const build = builds.find(({ commands }) => commands.has(inRoot(file)));
    if (!build) throw new TaskError(`No target of CMakeLists.txt compiles ${file}.`);
    const extra = build.flags.map((flag) => `--extra-arg=${flag}`);
    const ask = (...args) =>
      promisify(execFile)(tidy, ['-p', build.folder, ...args, file], { cwd: root, maxBuffer: Infinity });
    const { stdout: settings } = await ask('--dump-config');
    const record = recordOfPass(file, [version, settings, build.commands.get(inRoot(file)), ...extra]);
    if (existsSync(record)) return;
    console.error(file);
    await ask('--quiet', ...extra);
    mkdirSync(dirname(record), { recursive: true });
    writeFileSync(record, '');
  }

  async function work() {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      await check(file).catch((error) => {
        console.error(error.stdout || error.message);
        faulty.push(file);
      });
    }
  }

  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (faulty.length > 0) throw new TaskError(`clang-tidy found faults through ${faulty.join(', ')}.`);
}
