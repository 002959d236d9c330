import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, outputOf } from '../support/run.js';
import { TaskError } from '../support/task.js';
import { ensureCppTool } from './cpp-tools.js';
import { CONDA_ADVICE, condaEnvironment, installWithApt } from './installers.js';

const PROBE = `cmake_minimum_required(VERSION 3.25)
project(probe CXX)
if(NOT cxx_std_20 IN_LIST CMAKE_CXX_COMPILE_FEATURES)
  message(FATAL_ERROR "no C++20")
endif()
find_package(GTest REQUIRED)
message(STATUS "Compiler: \${CMAKE_CXX_COMPILER}")
`;

/** The system's C++20 compiler, if it has GoogleTest to go with it. */
function fromSystem() {
  const folder = mkdtempSync(join(tmpdir(), 'sofa-heist-'));
  try {
    writeFileSync(join(folder, 'CMakeLists.txt'), PROBE);
    const ninja = `-DCMAKE_MAKE_PROGRAM=${ensureCppTool('ninja')}`;
    const log = outputOf(ensureCppTool('cmake'), ['-S', '.', '-B', 'build', '-G', 'Ninja', ninja], {
      cwd: folder,
    });
    const compiler = log?.match(/^-- Compiler: (.+)$/m)[1];
    return compiler && { compiler, settings: [] };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// conda-forge's GoogleTest needs a newer C++ library than many systems have, so its compiler is installed too.
function fromConda() {
  const native = condaEnvironment('native', ['cxx-compiler', 'gtest', 'gmock']);
  if (!native.install()) return undefined;
  return {
    compiler: findProgram(['c++', 'clang++'], [native.bin]),
    settings: [`-DCMAKE_PREFIX_PATH=${native.prefix}`],
  };
}

/** Finds or installs a C++20 compiler and GoogleTest. Gives the compiler, and CMake's settings for both. */
export function ensureNativeCompiler() {
  const found =
    fromSystem() || (installWithApt(['g++', 'libgtest-dev', 'libgmock-dev']) && fromSystem()) || fromConda();
  if (!found) {
    throw new TaskError(
      'This needs a C++20 compiler with GoogleTest ("apt install g++ libgtest-dev libgmock-dev", ' +
        `"brew install googletest"). Install that, or ${CONDA_ADVICE}.`,
    );
  }
  return {
    compiler: found.compiler,
    settings: [`-DCMAKE_CXX_COMPILER=${found.compiler}`, ...found.settings],
  };
}
