// Android shares a picture by posting a form to the installed app. The service worker answers in place of the server,
// and holds the form in a cache until the page that it opens has taken it.

/** Both are named in public/manifest.webmanifest. */
export const SHARE_TARGET = 'share-target';
const FIELD = 'picture';

const CACHE = 'sofa-heist:shared';

/** For the service worker. main.tsx looks for this query. */
export async function holdShared(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  await cache.put(SHARE_TARGET, new Response(await request.formData()));
  return Response.redirect('./?shared', 303);
}

/** For the page. Nothing of the form stays in the cache. */
export async function takeShared(): Promise<File | undefined> {
  const held = await caches.match(SHARE_TARGET, { cacheName: CACHE });
  const file = (await held?.formData())?.get(FIELD);
  await caches.delete(CACHE);
  return file instanceof File ? file : undefined;
}
