import { existsSync, readFileSync } from 'node:fs';
import { inRoot } from '../support/paths.js';
import { findProgram, run } from '../support/run.js';
import { announce, TaskError } from '../support/task.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  if (folder === '' || optional) return true;
  const manifest = inRoot(folder, 'package.json');
  return existsSync(manifest) && readJson(manifest).version === version;
}

export function ensureNpmPackages() {
  const locked = Object.entries(readJson(inRoot('package-lock.json')).packages);
  // npm writes its own record last, so an interrupted install lacks it.
  if (existsSync(inRoot('node_modules/.package-lock.json')) && locked.every(isInstalled)) return;

  announce('Installing npm packages');
  const npm = findProgram('npm');
  if (!npm)
    throw new TaskError('npm is not on PATH. Install Node from https://nodejs.org, which includes it.');
  // No package needs an install script, and our own `prepare` would start this build again. `npm pack --dry-run` and
  // `npm install --global` pass their flags down, so these are switched off here.
  run(npm, ['ci', '--include=dev', '--ignore-scripts', '--no-dry-run', '--no-global', '--loglevel=error']);
}
