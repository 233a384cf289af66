/// <reference no-default-lib="true" />
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/**
 * The service worker. A version is stored whole or not at all, and a file that has not changed is
 * not fetched again. The build puts `self.site` in front of this script.
 */

/**
 * @typedef {object} Site
 * @property {string} version
 * @property {Record<string, string>} hashes Of every file, by its path.
 * @property {number} size Of all the files, in bytes.
 * @property {Record<string, number>} onRequest The sizes of those stored only if the reader asks.
 */

/** @type {ServiceWorkerGlobalScope & {site: Site}} */
const scope = /** @type {any} */ (self);
const { version, hashes, size, onRequest } = scope.site;
const root = new URL("./", location.href);
const stem = `rollbook:${root.pathname}:`;
const cacheName = stem + version;

/** In the cache of a reader who has asked for everything. */
const WANTS_ALL = new URL(".wants-all", root);
/** So few that a page being opened meanwhile never waits for a connection. */
const DOWNLOADS_AT_ONCE = 3;

/** @param {string} path */
function keyOf(path) {
  return `${new URL(path, root)}?${encodeURIComponent(hashes[path])}`;
}

/** @param {string} url */
function pathOf(url) {
  return new URL(url).pathname.slice(root.pathname.length).replace(/(^|\/)index\.html$/, "$1");
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(stem));
}

/** @param {string} path */
function download(path) {
  const url = new URL(path, root);
  /** @type {RequestInit} */
  const options = { integrity: hashes[path], priority: "low" };
  // The browser's own cache may hold this very file, or one from the last deploy.
  return fetch(url, options).catch(() => fetch(url, { ...options, cache: "reload" }));
}

/** @param {boolean} everything Whether to include what is stored only on request. */
async function store(everything) {
  const cache = await caches.open(cacheName);
  const waiting = Object.keys(hashes)
    .filter((path) => everything || !Object.hasOwn(onRequest, path));
  async function storeInTurn() {
    while (waiting.length) {
      const path = /** @type {string} */ (waiting.shift());
      if (await cache.match(keyOf(path))) continue;
      await cache.put(keyOf(path), await caches.match(keyOf(path)) ?? await download(path));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, storeInTurn));
  if (everything) await cache.put(WANTS_ALL, new Response());
}

async function install() {
  await store(Boolean(await caches.match(WANTS_ALL)));
  await scope.skipWaiting();
}

/** A page of the last version may still be loading, so the files that only it has stay a while. */
async function takeOver() {
  const stale = (await ourCaches()).filter((name) => name !== cacheName);
  const last = stale.pop();
  await Promise.all(stale.map((name) => caches.delete(name)));
  if (last) {
    const cache = await caches.open(last);
    const replaced = (await cache.keys()).filter(({ url }) => Object.hasOwn(hashes, pathOf(url)));
    await Promise.all(replaced.map((request) => cache.delete(request)));
  }
  await scope.clients.claim();
}

/** What the page may ask for, by name. The result is the reply. */
const TASKS = {
  claim: () => scope.clients.claim(),

  /** How much is not stored, whether pages are among it, and the size of the whole. */
  async findMissing() {
    const missing = await caches.match(WANTS_ALL, { cacheName }) ? [] : Object.keys(onRequest);
    return {
      bytes: missing.reduce((sum, path) => sum + onRequest[path], 0),
      pages: missing.some((path) => path.endsWith("/")),
      whole: size,
    };
  },

  /** A failure shows as something still missing. */
  async storeEverything() {
    await store(true).catch(() => {});
    return TASKS.findMissing();
  },

  /** Whether the site is still at this address. With no network, it is taken to be. */
  async findSite() {
    const reply = await fetch(location.href, { redirect: "manual", cache: "no-store" })
      .catch(() => undefined);
    if (!reply) return "here";
    if (reply.type === "opaqueredirect") return "moved";
    const isAnotherSite = reply.ok && reply.headers.get("Content-Type")?.includes("html");
    return isAnotherSite || [404, 410].includes(reply.status) ? "gone" : "here";
  },
};

/** @param {ExtendableMessageEvent} message */
async function answer({ data, ports }) {
  const result = await TASKS[/** @type {keyof TASKS} */ (data)]();
  ports[0]?.postMessage(result);
}

/**
 * The part of a stored file that a request asks for. Safari plays no media without this.
 * @param {Request} request
 * @param {Response} whole
 */
async function inRange(request, whole) {
  const [, from, to] = request.headers.get("Range")?.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (!from && !to) return whole;
  const body = await whole.blob();
  const start = from ? Number(from) : Math.max(body.size - Number(to), 0);
  const end = from && to ? Math.min(Number(to) + 1, body.size) : body.size;
  if (start >= end) {
    const headers = { "Content-Range": `bytes */${body.size}` };
    return new Response(null, { status: 416, headers });
  }
  const headers = {
    "Content-Range": `bytes ${start}-${end - 1}/${body.size}`,
    "Content-Length": String(end - start),
  };
  return new Response(body.slice(start, end, body.type), { status: 206, headers });
}

/**
 * @param {Request} request
 * @param {Promise<Response | undefined>} looking
 */
async function storedOrFetched(request, looking) {
  const stored = await looking;
  return stored ? inRange(request, stored) : fetch(request);
}

scope.oninstall = (event) => event.waitUntil(install());
scope.onactivate = (event) => event.waitUntil(takeOver());
scope.onmessage = (event) => event.waitUntil(answer(event));
scope.onfetch = (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const path = pathOf(request.url);
  if (request.method !== "GET" || !url.href.startsWith(root.href)) return;
  if (url.searchParams.has("online")) return; // The way to a site that has moved.
  if (Object.hasOwn(hashes, path)) {
    const looking = caches.match(keyOf(path), { cacheName, ignoreVary: true });
    event.respondWith(storedOrFetched(request, looking));
  } else if (Object.hasOwn(hashes, `${path}/`)) {
    url.pathname += "/";
    event.respondWith(Response.redirect(url.href));
  } else if (path.startsWith("assets/")) { // Perhaps the last version's.
    const looking = caches.match(url, { ignoreSearch: true, ignoreVary: true });
    event.respondWith(storedOrFetched(request, looking));
  }
};
