/**
 * Starts Pyodide, from a memory snapshot if an earlier visit left one.
 *
 * Snapshots, and `getExpectedKeys`, are private to Pyodide; deno.lock fixes its version.
 */

import runtime from "./runtime.js";

const assets = new URL("../../", import.meta.url);
const CACHE = `rollbook-python:${new URL("../../", assets).pathname}`;

const indexURL = new URL(runtime.pyodide, assets).href;
const stdLibURL = new URL(runtime.library, assets).href;
// The library's name changes with everything that a snapshot holds.
const KEY = `${stdLibURL}/snapshot`;

/**
 * @param {object | Promise<object>} options
 * @returns {Promise<{pyodide: any, bridge: any}>}
 */
async function load(options) {
  // Pyodide only logs a failed download or compilation, and then waits for ever.
  const failed = new Promise((_, reject) => {
    const warn = console.warn;
    console.warn = (...words) => words[0] instanceof Error ? reject(words[0]) : warn(...words);
  });
  const glue = import(`${indexURL}pyodide.asm.mjs`);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const loading = loadPyodide({
    indexURL,
    stdLibURL,
    lockFileContents: JSON.stringify(runtime.lock),
    async createPyodideModule(settings) {
      const module = await (await glue).default(settings);
      // The later entries belong to the event loop, which sitecustomize.py leaves out.
      const expected = module.API.getExpectedKeys;
      module.API.getExpectedKeys = () => expected().slice(0, 3);
      return module;
    },
    ...await options,
  });
  const pyodide = await Promise.race([loading, failed.then(() => loading)]);
  return { pyodide, bridge: pyodide.pyimport("rollbook.web.worker.bridge") };
}

/** @returns {Promise<{pyodide: any, bridge: any, afresh: boolean}>} */
export async function boot() {
  const stored = self.caches?.match(KEY, { cacheName: CACHE }).catch(() => undefined);
  const snapshot = Promise.resolve(stored).then((response) => response?.arrayBuffer());
  try {
    const options = Promise.resolve(stored).then((found) => ({ _loadSnapshot: found && snapshot }));
    const { pyodide, bridge } = await load(options);
    const used = await snapshot;
    if (used) structuredClone(null, { transfer: [used] }); // Frees it.
    bridge.start();
    performance.mark(used ? "from snapshot" : "afresh");
    return { pyodide, bridge, afresh: !used };
  } catch (error) {
    if (await stored) await caches.delete(CACHE);
    throw error;
  }
}

/** For a worker of its own, so that it costs the first answer nothing and holds no character. */
export async function storeSnapshot() {
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  const { pyodide, bridge } = await load({ _makeSnapshot: true });
  bridge.warm_up();
  await cache.put(KEY, new Response(pyodide.makeMemorySnapshot()));
}
