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
 * @returns {string} The name of what Python needs fetched before it can answer, if anything.
 */
function reply(python) {
  postMessage({ running: true });
  try {
    const answer = python();
    const answered = answer.startsWith("{");
    postMessage(answered ? { answer } : { running: false });
    return answered ? "" : answer;
  } catch (error) {
    postMessage({ crash: brief(error) });
    return "";
  }
}

/**
 * Fetch Python's full library, or a part of a game, which lies beside the game's bundle.
 * @param {Awaited<typeof booting>} python
 * @param {string} name
 * @param {string} bundle
 * @param {string} [game]
 */
async function supply({ pyodide, bridge }, name, bundle, game) {
  if (name === bridge.FULL_LIBRARY) {
    const library = await download(`${runtime.pyodide}python_stdlib.zip`);
    pyodide.FS.writeFile(name, new Uint8Array(await library.arrayBuffer()));
  } else {
    const part = await download(bundle.replace(/json$/, `${name}.json`));
    bridge.install_part(game, name, await part.text());
  }
}

/** @param {MessageEvent<{request?: {game?: string}, bundle?: string}>} message */
onmessage = async ({ data: { request, bundle = "" } }) => {
  if (bundle && !bundles.has(bundle)) bundles.set(bundle, download(bundle).then((r) => r.text()));
  try {
    const [python, data] = await Promise.all([booting, bundles.get(bundle)]);
    if (!request) return; // The page's head only wants the bundle fetched early.
    bundles.set(bundle, Promise.resolve(""));
    const answer = () => python.bridge.answer(JSON.stringify(request));
    let needed = reply(() => {
      if (data) python.bridge.install(data);
      return answer();
    });
    while (needed) {
      await supply(python, needed, bundle, request.game);
      needed = reply(answer);
    }
    if (python.afresh) new Worker(new URL("snapshot.js", import.meta.url), { type: "module" });
    python.afresh = false;
  } catch (error) {
    if (request) postMessage({ failure: brief(error) });
  }
};
