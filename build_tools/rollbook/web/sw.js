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

/** A page of the last version may still be loading, so the files that only it has stay a while. */
async function takeOver() {
  const stale = (await ourCaches()).filter((name) => name !== stem + version);
  const last = stale.pop();
  await Promise.all(stale.map((name) => caches.delete(name)));
  if (last) {
    const cache = await caches.open(last);
    const replaced = (await cache.keys()).filter(({ url }) => Object.hasOwn(files, pathOf(url)));
    await Promise.all(replaced.map((request) => cache.delete(request)));
  }
  await scope.clients.claim();
}

/** @param {string} url */
function pathOf(url) {
  return new URL(url).pathname.slice(root.pathname.length).replace(/(^|\/)index\.html$/, "$1");
}

scope.oninstall = (event) => event.waitUntil(store());
scope.onactivate = (event) => event.waitUntil(takeOver());
scope.onmessage = (event) => event.waitUntil(scope.clients.claim());
scope.onfetch = (event) => {
  const { url, method } = event.request;
  const path = pathOf(url);
  const listed = Object.hasOwn(files, path);
  if (method !== "GET" || !url.startsWith(root.href)) return;
  if (!listed && !path.startsWith("assets/")) return;
  const stored = listed
    ? caches.match(keyOf(path), { cacheName: stem + version, ignoreVary: true })
    : caches.match(url, { ignoreSearch: true, ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
};
