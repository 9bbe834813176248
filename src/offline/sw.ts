/**
 * Keeps the site in the browser, so that it opens with no network. A new release takes over as soon as it is whole:
 * the next load gets it, while open tabs go on with their own, whose files stay until no tab is left.
 */
import { cacheNames, clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;

/** The PDF reader is nearly as large as the rest, and few need it. Its names change only with its own version. */
const KEPT_ONCE_USED = /^assets\/pdf[.-]/;

const { scope } = self.registration;
/** Its name includes the scope, so copies of the site under other paths have their own. */
const cacheName = cacheNames.precache;
const release = self.__WB_MANIFEST as PrecacheEntry[];
const precache = new PrecacheController();
precache.addToCacheList(release.filter(({ url }) => !KEPT_ONCE_USED.test(url)));

async function dropOldReleases(): Promise<void> {
  if ((await self.clients.matchAll()).length > 0) return;
  const cache = await caches.open(cacheName);
  const kept = await cache.keys();
  // The files of a release that is on its way would look like those of an old one.
  if (self.registration.installing || self.registration.waiting) return;
  const wanted = new Set(release.map(({ url }) => precache.getCacheKeyForURL(url) ?? new URL(url, scope).href));
  await Promise.all(kept.filter(({ url }) => !wanted.has(url)).map((request) => cache.delete(request)));
}

self.addEventListener("install", (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));
clientsClaim();

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(dropOldReleases());
});

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/] }));
// An asset's name includes a hash of its contents, so any copy is right.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  new CacheFirst({ cacheName, matchOptions: { ignoreVary: true } }),
);
