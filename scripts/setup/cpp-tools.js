import { findProgram, outputOf } from '../support/run.js';
import { TaskError } from '../support/task.js';
import { CONDA_ADVICE, condaEnvironment } from './installers.js';

// Each release of clang-format and clang-tidy behaves differently, so everyone needs the same one.
const CLANG = 21;

const tools = condaEnvironment('tools', [`clang-tools=${CLANG}`, `clang-format=${CLANG}`, 'cmake', 'ninja']);

const pinnedClang = (name) => ({
  names: [`${name}-${CLANG}`, name],
  accepts: (major) => major === CLANG,
  wanted: `${name} ${CLANG}`,
});

const recentCmake = (name) => ({
  names: [name],
  accepts: (major, minor) => major > 3 || (major === 3 && minor >= 25),
  wanted: 'CMake 3.25 or later',
});

const REQUIREMENTS = {
  cmake: recentCmake('cmake'),
  ctest: recentCmake('ctest'),
  ninja: { names: ['ninja'], accepts: () => true, wanted: 'Ninja' },
  'clang-format': pinnedClang('clang-format'),
  'clang-tidy': pinnedClang('clang-tidy'),
};

/** The path of cmake, ctest, ninja, clang-format or clang-tidy. */
export function ensureCppTool(name) {
  const { names, accepts, wanted } = REQUIREMENTS[name];
  if (!tools.isInstalled()) {
    const program = findProgram(names);
    const version = program && outputOf(program, ['--version'])?.match(/(\d+)\.(\d+)/);
    if (version && accepts(Number(version[1]), Number(version[2]))) return program;
    if (!tools.install()) throw new TaskError(`This needs ${wanted}. Install it, or ${CONDA_ADVICE}.`);
  }
  return findProgram(name, [tools.bin]);
}
