/**
 * Part of the service worker. When one tab takes a new build, Workbox deletes the old one, which the
 * other tabs are still running. This keeps its files, so that they can load the rest of it.
 */
const { scope } = self.registration;
const ASSETS = `${scope}assets/`;
const WORKBOX_CACHE = `workbox-precache-v2-${scope}`;
const LAST_BUILD_CACHE = `last-build-${scope}`;

async function keepLastBuild() {
  await caches.delete(LAST_BUILD_CACHE);
  const [from, to] = await Promise.all([caches.open(WORKBOX_CACHE), caches.open(LAST_BUILD_CACHE)]);
  const assets = (await from.keys()).filter(({ url }) => url.startsWith(ASSETS));
  for (const request of assets) await to.put(request, await from.match(request));
}

self.addEventListener('install', (event) => event.waitUntil(keepLastBuild()));

// An asset is named by its content, so any cache that has the name has the right file.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.url.startsWith(ASSETS))
    event.respondWith(caches.match(request.url).then((kept) => kept ?? fetch(request)));
});
