// Keeps the whole site for use offline. A new version of this worker waits until the old one's tabs have closed, and
// only then deletes their files. Meanwhile both versions' files share one cache, from which either worker can serve
// either version. So a new version of the page never has to wait for its worker.
import { cacheNames, clientsClaim } from 'workbox-core';
import { precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { holdShared, SHARE_TARGET } from './shared-picture.js';

declare const self: ServiceWorkerGlobalScope;

/** A network that takes longer than this to answer counts as absent. */
const PATIENCE_MS = 4000;

/** Workbox tells a file's versions apart by a query, and a cache lists them in the order of their arrival. */
async function newestCopy(request: Request): Promise<Response | undefined> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  const cache = await caches.open(cacheNames.precache);
  return (await cache.matchAll(file, { ignoreSearch: true, ignoreVary: true })).at(-1);
}

/** An HTML page decides the version of everything that it loads, so it comes from the server whenever that answers. */
async function networkFirst({ request }: { request: Request }): Promise<Response> {
  const fetched = fetch(request, { cache: 'no-cache' });
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched.catch(() => undefined), tooLate]);
  return response && response.status < 500 ? response : ((await newestCopy(request)) ?? fetched);
}

async function cacheFirst({ request }: { request: Request }): Promise<Response> {
  return (await newestCopy(request)) ?? fetch(request);
}

// Files are fetched in this order. The pages come last, so that a cached page never lacks its other files.
const isPage = (entry: string | { url: string }): number =>
  Number((typeof entry === 'string' ? entry : entry.url).endsWith('.html'));
precache(self.__WB_MANIFEST.toSorted((a, b) => isPage(a) - isPage(b)));

registerRoute(({ request }) => request.mode === 'navigate', networkFirst);
registerRoute(({ sameOrigin }) => sameOrigin, cacheFirst);
registerRoute(SHARE_TARGET, ({ request }) => holdShared(request), 'POST');
clientsClaim();
