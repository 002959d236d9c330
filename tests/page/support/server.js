import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

export const BUILT_PAGE = fileURLToPath(new URL('../../../dist/page', import.meta.url));

const withoutServiceWorker = {
  name: 'without-service-worker',
  configurePreviewServer({ middlewares }) {
    middlewares.use('/sofa-heist/service-worker.js', (_, response) => response.writeHead(404).end());
  },
};

/**
 * Serves the built page on a free port of loopback, from a sub-path as a static host would. Unless it is asked for, the
 * service worker is missing, so that no browser caches the whole site in the middle of a test.
 */
export async function servePage({ folder = BUILT_PAGE, hasServiceWorker = false } = {}) {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('../../..', import.meta.url)),
    base: '/sofa-heist/',
    plugins: hasServiceWorker ? [] : [withoutServiceWorker],
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'silent',
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
