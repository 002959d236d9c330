import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Replaces the compiled text/libraries.js, which names other packages, with one module that holds their code.
export default defineConfig({
  root: here('.'),
  logLevel: 'warn',
  build: {
    lib: { entry: here('text/libraries.ts'), formats: ['es'], fileName: 'libraries' },
    outDir: '../../dist/lib/text',
    emptyOutDir: false,
    license: { fileName: 'licenses.txt' },
  },
});
