import { spawnSync } from 'node:child_process';
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { inRoot, root } from './paths.js';
import { TaskError } from './task.js';

const isWindows = process.platform === 'win32';

function spawn(program, args, { env, ...options }) {
  const settings = { cwd: root, env: { ...process.env, ...env }, ...options };
  if (!isWindows || !/\.(bat|cmd)$/i.test(program)) return spawnSync(program, args, settings);
  // Windows can start a batch file only through its shell, which takes one command line and not a list of arguments.
  return spawnSync([program, ...args].map((word) => `"${word}"`).join(' '), { ...settings, shell: true });
}

/** Runs a program with its output on standard error, and returns whether it succeeded. */
export function attempt(program, args, options = {}) {
  return spawn(program, args, { stdio: ['ignore', 2, 2], ...options }).status === 0;
}

export function run(program, args, { name = basename(program), ...options } = {}) {
  if (!attempt(program, args, options)) throw new TaskError(`${name} failed.`);
}

/** What a program prints, or undefined if it is missing or fails. */
export function outputOf(program, args, options = {}) {
  const { status, stdout } = spawn(program, args, { encoding: 'utf8', ...options });
  return status === 0 ? stdout : undefined;
}

/** Runs a program, and shows its output only if it fails. */
export function runQuietly(program, args, options = {}) {
  const { status, stdout, stderr, error } = spawn(program, args, { encoding: 'utf8', ...options });
  if (status !== 0) throw new TaskError(`${error?.message ?? stdout + stderr}\n${basename(program)} failed.`);
}

/** The script behind the command of an installed npm package. */
export function scriptOf(packageName) {
  const folder = inRoot('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]);
}

export function runPackage(packageName, args, options = {}) {
  run(process.execPath, [scriptOf(packageName), ...args], { name: packageName, ...options });
}

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const pathFolders = () => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

/** Returns the full path of the first of these programs that is found in the folders. */
export function findProgram(names, folders = pathFolders()) {
  const endings = isWindows ? ['.exe', '.cmd', '.bat'] : [''];
  return [names]
    .flat()
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(isProgram);
}
