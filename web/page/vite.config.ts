import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { help } from './plugins/help.js';
import { workerChunks } from './plugins/worker-chunks.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// `blob:` and `data:` images are the page's own exports; nothing comes from another origin.
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the built page only, since the development server injects styles and opens a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'offline',
  filename: 'service-worker.ts',
  injectManifest: { globPatterns: ['**/*'] },
  // The plugin would put both into every page, but only index.html may install anything.
  manifest: false,
  injectRegister: false,
});

export default defineConfig({
  root: here('.'),
  base: './',
  plugins: [contentSecurityPolicy, workerChunks, help(here('../..')), offline],
  build: {
    // These must be no newer than the versions that public/check-browser.js and the manual ask for.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/page',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['index.html', 'embed.html', 'help/index.html'].map(here) },
    license: { fileName: 'licenses.txt' },
  },
});
