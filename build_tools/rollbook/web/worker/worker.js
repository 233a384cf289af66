/** Runs Python, and answers one request at a time. */

import { boot } from "./boot.js";
import runtime from "./runtime.js";

const assets = new URL("../../", import.meta.url);
const booting = boot();
booting.catch(() => {}); // The first request reports it.

/** @type {Map<string, Promise<string>>} Each game's bundle; empty once it is installed. */
const bundles = new Map();

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, assets));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return response;
}

/** @param {unknown} error */
function brief(error) {
  return String(Object(error).message ?? error).trim().split("\n").pop();
}

/**
 * The page's clock runs from here, so that a slow download is no time-out.
 * @param {() => string} python
 * @returns {boolean} False if Python needs its full library first.
 */
function reply(python) {
  postMessage({ running: true });
  try {
    const answer = python();
    postMessage(answer ? { answer } : { running: false });
    return Boolean(answer);
  } catch (error) {
    postMessage({ crash: brief(error) });
    return true;
  }
}

/** @param {MessageEvent<{request?: object, bundle?: string}>} message */
onmessage = async ({ data: { request, bundle = "" } }) => {
  if (bundle && !bundles.has(bundle)) bundles.set(bundle, download(bundle).then((r) => r.text()));
  try {
    const [python, data] = await Promise.all([booting, bundles.get(bundle)]);
    if (!request) return; // The page's head only wants the bundle fetched early.
    const { pyodide, bridge } = python;
    bundles.set(bundle, Promise.resolve(""));
    const run = () => {
      if (data) bridge.install(data);
      return bridge.answer(JSON.stringify(request));
    };
    if (!reply(run)) {
      const library = await (await download(`${runtime.pyodide}python_stdlib.zip`)).arrayBuffer();
      pyodide.FS.writeFile(bridge.FULL_LIBRARY, new Uint8Array(library));
      reply(run);
    }
    if (python.afresh) new Worker(new URL("snapshot.js", import.meta.url), { type: "module" });
    python.afresh = false;
  } catch (error) {
    if (request) postMessage({ failure: brief(error) });
  }
};
