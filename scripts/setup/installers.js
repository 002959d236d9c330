import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inCache } from '../support/paths.js';
import { attempt, findProgram } from '../support/run.js';
import { announce } from '../support/task.js';

export const CONDA_ADVICE = 'micromamba (https://mamba.readthedocs.io), with which this script fetches it';

/**
 * Describes a conda-forge environment in the cache. Each package is `name` or `name=version`. The environment is never
 * activated, because that would hide the system's node, python and linker.
 */
export function condaEnvironment(folderName, packages) {
  const prefix = inCache(folderName);

  function isInstalled() {
    const folder = join(prefix, 'conda-meta');
    const records = existsSync(folder) ? readdirSync(folder) : [];
    return packages.every((wanted) => {
      const [name, version = '\\d+'] = wanted.split('=');
      return records.some((record) => new RegExp(`^${name}-${version}[.-]`).test(record));
    });
  }

  /** Returns whether the packages are installed afterwards. */
  function install() {
    if (isInstalled()) return true;
    const conda = findProgram(['micromamba', 'mamba', 'conda']);
    if (!conda) return false;
    announce(`Installing ${packages.join(', ')} from conda-forge into ${prefix}`);
    mkdirSync(inCache(), { recursive: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    return attempt(conda, ['create', '--yes', '--prefix', prefix, ...channel, ...packages]);
  }

  return { prefix, bin: join(prefix, 'bin'), isInstalled, install };
}

/** Installs system packages if that needs no password, as in a container. Returns whether it succeeded. */
export function installWithApt(packages) {
  const apt = findProgram('apt-get');
  if (!apt || process.getuid?.() !== 0) return false;
  announce(`Installing ${packages.join(', ')} with apt-get`);
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' } };
  // The update fails if any source is unreachable. That is ignored, since the other sources may have the packages.
  attempt(apt, ['update', '--quiet'], options);
  return attempt(apt, ['install', '--yes', '--quiet', '--no-install-recommends', ...packages], options);
}
