import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const inRoot = (...parts) => join(root, ...parts);

function userCacheFolder() {
  if (process.env.XDG_CACHE_HOME) return process.env.XDG_CACHE_HOME;
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return process.env.LOCALAPPDATA ?? join(homedir(), '.cache');
}

/** The toolchain takes gigabytes and minutes, so every checkout shares one. */
export const inCache = (...parts) => join(userCacheFolder(), 'sofa-heist', ...parts);

/**
 * Lists the files at or below these paths of the checkout, sorted and with forward slashes. Hidden files are skipped.
 */
export function listFiles(...paths) {
  return paths
    .filter((path) => existsSync(inRoot(path)))
    .flatMap((path) => {
      if (statSync(inRoot(path)).isFile()) return [path];
      return readdirSync(inRoot(path), { recursive: true })
        .map((name) => `${path}/${name.replaceAll(sep, '/')}`)
        .filter((file) => !file.includes('/.') && statSync(inRoot(file)).isFile());
    })
    .sort();
}

export const listCppFiles = (...paths) =>
  listFiles(...paths).filter((file) => /\.(cpp|hpp|h|inc)$/.test(file));
