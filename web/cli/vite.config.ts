import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Node opens a few large modules far sooner than a hundred small ones, and `serve` then needs no package installed.
export default defineConfig({
  root: here('.'),
  logLevel: 'warn',
  // write-file-atomic only hashes this into the name of its temporary file.
  define: { __filename: 'import.meta.url' },
  // The pool starts its threads from a file of its own.
  ssr: { noExternal: true, external: ['tinypool'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../../dist/cli',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      input: [here('main.ts'), here('threads/worker.ts')],
      output: { chunkFileNames: '[name].js' },
    },
  },
});
