import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

export const BUILT_PAGE = fileURLToPath(new URL('../../../dist/page', import.meta.url));

/** Serves the built page on a free port of loopback, from a sub-path as a static host would. */
export async function servePage(folder = BUILT_PAGE) {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('../../..', import.meta.url)),
    base: '/sofa-heist/',
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'silent',
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
