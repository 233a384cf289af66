/** Runs Python, and answers one request at a time. */

import { boot, indexURL } from "./boot.js";

const assets = new URL("../", import.meta.url);

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, assets));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return response.text();
}

/**
 * Python's import system cannot wait for a promise, so this one download blocks.
 * @param {string} url
 */
function downloadNow(url) {
  postMessage({ running: false });
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  postMessage({ running: true });
  if (request.status !== 200) throw new Error(`Python's library gave status ${request.status}`);
  return new Uint8Array(request.response);
}

/** @param {unknown} error */
function brief(error) {
  return String(Object(error).message ?? error).trim().split("\n").pop();
}

let wantsSnapshot = false;

const booting = boot().then(({ bridge, afresh }) => {
  wantsSnapshot = afresh;
  bridge.fall_back(() => downloadNow(`${indexURL}python_stdlib.zip`));
  return { install: bridge.install, answer: bridge.answer };
});
booting.catch(() => {}); // The first request reports it.

/** @type {Map<string, Promise<string>>} Each game's bundle; empty once it is installed. */
const bundles = new Map();

/** @param {MessageEvent<{request?: object, bundle?: string}>} message With no request, it only fetches. */
onmessage = async ({ data: { request, bundle } }) => {
  if (bundle && !bundles.has(bundle)) bundles.set(bundle, download(bundle));
  let python, data;
  try {
    [python, data] = await Promise.all([booting, bundles.get(bundle ?? "")]);
  } catch (error) {
    return request && postMessage({ failure: brief(error) });
  }
  if (!request) return;
  postMessage({ running: true });
  try {
    if (data) python.install(data);
    bundles.set(bundle ?? "", Promise.resolve(""));
    postMessage({ answer: python.answer(JSON.stringify(request)) });
  } catch (error) {
    postMessage({ crash: brief(error) });
  }
  if (wantsSnapshot) new Worker(new URL("snapshot.js", import.meta.url), { type: "module" });
  wantsSnapshot = false;
};
