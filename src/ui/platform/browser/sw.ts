/** The service worker, which keeps the page for use offline. updates.ts is the page's side. */
import { cacheNames, clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** TypeScript cannot have a worker's globals beside the page's, so these are the ones we use. */
declare const self: {
  /** The build puts the list of its files here. */
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  oninstall: (event: { waitUntil(work: Promise<void>): void }) => void;
  onmessage: (event: MessageEvent) => void;
  skipWaiting(): void;
};

const { scope } = self.registration;
const LAST_BUILD = `last-build-${scope}`;

const isAsset = ({ url }: Request): boolean => url.startsWith(`${scope}assets/`);

/**
 * When one tab takes a new build, Workbox deletes the old one, which the other tabs are still
 * running. With a copy of it, they can go on to load their dialogs, workbench and solver.
 */
async function keepLastBuild(): Promise<void> {
  await caches.delete(LAST_BUILD);
  const [from, to] = await Promise.all([caches.open(cacheNames.precache), caches.open(LAST_BUILD)]);
  for (const request of (await from.keys()).filter(isAsset)) {
    const response = await from.match(request);
    if (response) await to.put(request, response);
  }
}

// Our parameters are options for the one page.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
registerRoute(
  ({ request }) => isAsset(request),
  async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
);
clientsClaim();

self.oninstall = (event) => event.waitUntil(keepLastBuild());
self.onmessage = ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting();
