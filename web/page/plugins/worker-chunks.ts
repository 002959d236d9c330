import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_URL = /(?<=new Worker\(\s*)new URL\('([^']+)', import\.meta\.url\)/g;

/**
 * Vite bundles each worker apart, with its own copy of the engine's glue and the package. This makes each worker an
 * entry of the page's own bundle instead, so that the browser fetches what they share only once.
 */
export const workerChunks: Plugin = {
  name: 'worker-chunks',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { code: 'new Worker(' },
    handler(code, id) {
      const entryFor = (_: string, path: string): string =>
        `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: resolve(dirname(id), path), preserveSignature: 'strict' })}`;
      return { code: code.replace(WORKER_URL, entryFor), map: null };
    },
  },
};
