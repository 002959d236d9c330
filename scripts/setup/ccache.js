import { inCache, root } from '../support/paths.js';
import { findProgram } from '../support/run.js';
import { condaEnvironment } from './installers.js';

/** The variables that send a CMake build through ccache. It only saves time, so where it cannot be had there are none. */
export function ccacheVariables({ emscripten }) {
  const cached = condaEnvironment('ccache', ['ccache']);
  const program = findProgram('ccache') || (cached.install() && findProgram('ccache', [cached.bin]));
  if (!program) return {};
  return {
    // em++ is a script, which calls the real compiler through a wrapper of its own.
    [emscripten ? 'EM_COMPILER_WRAPPER' : 'CMAKE_CXX_COMPILER_LAUNCHER']: program,
    CCACHE_DIR: inCache('objects'),
    // With paths taken from the root, one checkout finds what another has compiled.
    CCACHE_BASEDIR: root,
    CCACHE_NOHASHDIR: '1',
    // CTest changes the locale when it builds the example, which should find the engine's objects.
    CCACHE_SLOPPINESS: 'locale',
  };
}
