import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// The command is bundled because Node loads a few large modules far faster than a hundred small ones. It also lets
// `serve` run with no packages installed.
export default defineConfig({
  root: here('.'),
  logLevel: 'warn',
  // write-file-atomic uses `__filename` only to make up the name of its temporary file.
  define: { __filename: 'import.meta.url' },
  // Tinypool stays outside the bundle, because it starts its threads from a file of its own.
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
