// The site's service worker: it answers from a copy of one version, and keeps that copy whole.
import { cacheNames, clientsClaim, copyResponse } from 'workbox-core';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
// A shared day is in the query.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// So that the first visit's page finds its features offline too.
clientsClaim();

/** Another app on the origin may have emptied every cache. */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  for (const [url, key] of precache.getURLsToCacheKeys()) {
    if (kept.has(key)) continue;
    const response = await fetch(url, { cache: 'reload' });
    // A browser refuses a page whose stored answer came through a redirect.
    if (response.ok) await cache.put(key, await copyResponse(response));
  }
}

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') void self.skipWaiting();
  // With no network, the next visit tries again.
  if (event.data === 'refill') event.waitUntil(refill().catch(() => undefined));
});
