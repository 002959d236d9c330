import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { inRoot } from './paths.js';

const INCLUDE_FOLDERS = ['engine', 'engine/include', 'tests/engine'];

/** Returns a C++ file and all the project headers that it includes, directly or not, even behind an `#if`. Sorted. */
export function withIncludes(file) {
  const reached = new Set([file]);
  for (const from of reached) {
    for (const [, name] of readFileSync(inRoot(from), 'utf8').matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)) {
      const places = [posix.dirname(from), ...INCLUDE_FOLDERS].map((folder) => posix.join(folder, name));
      for (const place of places) if (existsSync(inRoot(place))) reached.add(place);
    }
  }
  return [...reached].sort();
}
