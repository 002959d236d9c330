import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ccacheVariables } from '../setup/ccache.js';
import { ensureCppTool } from '../setup/cpp-tools.js';
import { inRoot, root } from '../support/paths.js';
import { run, runQuietly } from '../support/run.js';

/** Configures build/<name>, through Emscripten's emcmake if that is given as the wrapper. */
export function configure(name, { settings = [], wrapper, env: toolchain } = {}) {
  const folder = inRoot('build', name);
  const cmake = ensureCppTool('cmake');
  const env = { ...toolchain, ...ccacheVariables({ emscripten: Boolean(wrapper) }) };
  const [program, ...args] = [
    ...(wrapper ? [wrapper] : []),
    cmake,
    ...['-S', root, '-B', folder, '-G', 'Ninja'],
    `-DCMAKE_MAKE_PROGRAM=${ensureCppTool('ninja')}`,
    '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON',
    '-DCMAKE_CXX_SCAN_FOR_MODULES=OFF',
    ...settings,
  ];

  // CMake caches its compiler, its launcher and its folder. If any of them changes, the build must start afresh.
  const record = join(folder, 'configured-with.txt');
  const command = [program, ...args, env.CMAKE_CXX_COMPILER_LAUNCHER].join('\n').trimEnd();
  if (!existsSync(record) || readFileSync(record, 'utf8') !== command) {
    rmSync(folder, { recursive: true, force: true });
  }
  runQuietly(program, args, { env });
  writeFileSync(record, command);

  return { folder, env, build: (target) => run(cmake, ['--build', folder, '--target', target], { env }) };
}
