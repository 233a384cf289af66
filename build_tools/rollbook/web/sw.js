/// <reference no-default-lib="true" />
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/**
 * The service worker. The build puts `self.site` in front of it: a version, and a hash for every
 * file. A version is stored whole or not at all, and a file that has not changed is not fetched.
 */

/** @type {ServiceWorkerGlobalScope & {site: {version: string, files: Record<string, string>}}} */
const scope = /** @type {any} */ (self);
const { version, files } = scope.site;
const root = new URL("./", location.href);
const stem = `rollbook:${root.pathname}:`;

/** @param {string} path */
function keyOf(path) {
  return `${new URL(path, root)}?${encodeURIComponent(files[path])}`;
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(stem));
}

/** @param {string} path */
async function download(path) {
  const [url, integrity] = [new URL(path, root), files[path]];
  // The browser's own cache may hold this very file, or one from the last deploy.
  return await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

async function store() {
  const older = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  const cache = await caches.open(stem + version);
  await Promise.all(
    Object.keys(files).map(async (path) => {
      const kept = await Promise.all(older.map((each) => each.match(keyOf(path))));
      await cache.put(keyOf(path), kept.find(Boolean) ?? await download(path));
    }),
  );
  await scope.skipWaiting();
}

async function takeOver() {
  const stale = (await ourCaches()).filter((name) => name !== stem + version);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

scope.oninstall = (event) => event.waitUntil(store());
scope.onactivate = (event) => event.waitUntil(takeOver());
scope.onfetch = (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = pathname.slice(root.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  const ours = origin === root.origin && pathname.startsWith(root.pathname);
  if (!ours || event.request.method !== "GET" || !Object.hasOwn(files, path)) return;
  const stored = caches.match(keyOf(path), { cacheName: stem + version, ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
};
