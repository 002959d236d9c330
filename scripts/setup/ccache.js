import { inCache, root } from '../support/paths.js';
import { findProgram } from '../support/run.js';
import { condaEnvironment } from './installers.js';

/** Returns the variables that make CMake use ccache. It only saves time, so none are returned if it is unavailable. */
export function ccacheVariables({ emscripten }) {
  const cached = condaEnvironment('ccache', ['ccache']);
  const program = findProgram('ccache') || (cached.install() && findProgram('ccache', [cached.bin]));
  if (!program) return {};
  return {
    // em++ is a script, which calls the real compiler through a wrapper of its own.
    [emscripten ? 'EM_COMPILER_WRAPPER' : 'CMAKE_CXX_COMPILER_LAUNCHER']: program,
    CCACHE_DIR: inCache('objects'),
    // Paths are hashed relative to the root, so one checkout can reuse what another has compiled.
    CCACHE_BASEDIR: root,
    CCACHE_NOHASHDIR: '1',
    // CTest builds the example under another locale, and that build should still reuse the engine's objects.
    CCACHE_SLOPPINESS: 'locale',
  };
}
