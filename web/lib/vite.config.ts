import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Bundlers disagree on files that lie beside a module, but they all carry a string. */
const embedEngine: Plugin = {
  name: 'embed-engine',
  enforce: 'pre',
  load(id) {
    // Emscripten's own search for the file never runs, but a bundler that saw it would warn, or copy the file as well.
    if (id.endsWith('/engine/generated/engine.js'))
      return readFileSync(id, 'utf8').replaceAll('import.meta.url', 'undefined');
    if (!id.endsWith('/engine/wasm.ts')) return undefined;
    const packed = gzipSync(readFileSync(here('engine/generated/engine.wasm')), { level: 9 });
    return `import { unpack } from './unpack.js';
      export const readWasm = () => unpack('${packed.toString('base64')}');`;
  },
};

// The package is one module with its libraries inside. Node takes a millisecond or two to open each module, so this
// starts several times sooner than a module for each source file.
export default defineConfig({
  root: here('.'),
  logLevel: 'warn',
  plugins: [embedEngine],
  build: {
    lib: { entry: here('index.ts'), formats: ['es'], fileName: 'index' },
    target: 'es2023',
    // Users can read their stack traces, and their own bundlers minify.
    minify: false,
    outDir: '../../dist/lib',
    emptyOutDir: false,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      output: {
        postBanner: '/*! Sofa Heist, MIT licence. For the code of others in it, see licenses.txt. */',
      },
    },
  },
});
