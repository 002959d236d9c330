import { findProgram, outputOf } from '../support/run.js';
import { TaskError } from '../support/task.js';
import { CONDA_ADVICE, condaEnvironment, installWithApt } from './installers.js';

const hasNetworkX = (python) => python && outputOf(python, ['-c', 'import networkx']) !== undefined;

// Debian's package works only with the system's Python, which may not be the first one on PATH.
const fromSystem = () => [findProgram('python3'), findProgram('python3', ['/usr/bin'])].find(hasNetworkX);

function fromConda() {
  const networkx = condaEnvironment('networkx', ['networkx']);
  return networkx.install() && findProgram('python3', [networkx.bin]);
}

/** The path of a Python that has NetworkX, with which the tests read the command's graphs. */
export function ensureNetworkX() {
  const python = fromSystem() || (installWithApt(['python3-networkx']) && fromSystem()) || fromConda();
  if (python) return python;
  throw new TaskError(
    `The tests need Python 3 with NetworkX ("apt install python3-networkx"). Install that, or ${CONDA_ADVICE}.`,
  );
}
